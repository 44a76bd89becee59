#include "io/classroom/submissions.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace gridwright {

namespace {

const QRegularExpression& numberedMaze()
{
    static const QRegularExpression pattern(R"((?:maze|labyrinth|laberinto)[-_ ]?(\d+))",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

/// Such as the "(1)" that a browser adds to the name of a second download.
const QRegularExpression& copyNumber()
{
    static const QRegularExpression pattern(R"(\(\d+\))");
    return pattern;
}

QString sortedKey(QStringList words)
{
    words.sort();
    return words.join(u' ');
}

bool hasDigit(const QString& word)
{
    return std::ranges::any_of(word, [](QChar each) { return each.isDigit(); });
}

/// The parts of a path, without the file's extension and without the numbers of mazes and copies.
QStringList searchedPartsOf(const QString& path)
{
    static const QRegularExpression extension(R"(\.[a-z]{1,4}$)", QRegularExpression::CaseInsensitiveOption);
    return QString(path).remove(extension).remove(copyNumber()).split(u'/', Qt::SkipEmptyParts);
}

QStringList searchedWordsOf(const QString& part)
{
    return wordsIn(QString(part).replace(numberedMaze(), "maze"));
}

std::vector<int> sortedOnce(QList<int> students)
{
    std::ranges::sort(students);
    return {students.begin(), std::unique(students.begin(), students.end())};
}

/// Says in which ways a path mentions a student.
struct PathEvidence {
    QSet<bool> inFolders; ///< It has true for an ID, and false for a name.
    QSet<bool> inFileName;
    bool isExact = false;
    qsizetype firstPart = 0;

    /// An ID and a name count more than either alone, and a folder's name counts more than the file's name.
    auto weight() const { return std::tuple(inFolders.size(), inFileName.size(), isExact); }
};

} // namespace

FileKind kindOfFile(const FilePath& path)
{
    static const QStringList code =
        QStringLiteral(
            ".py .pyc .ipynb .java .class .jar .kt .scala .c .cc .cpp .cxx .h .hpp .o .so .dll .exe .cs .js .mjs .ts "
            ".rs .go .rb .php .pl .r .m .jl .hs .ml .rkt .lisp .lua .swift .sh .bat .ps1 .cmake .toml .xml .iml .yml "
            ".yaml .lock .css .tex")
            .split(u' ');
    static const QStringList documents =
        QStringLiteral(".pdf .doc .docx .odt .pages .png .jpg .jpeg .heic .gif .svg .xlsx .pptx .rar .7z .gz .tgz .tar")
            .split(u' ');
    static const QRegularExpression usual(
        R"((^|_)(readme|makefile|license|requirements|cmakelists|instructions\.txt|index\.html|setup\.json|a\.out|thumbs\.db|desktop\.ini)\b)",
        QRegularExpression::CaseInsensitiveOption);
    if (code.contains(path.extension()) || path.name().text().contains(usual))
        return FileKind::Code;
    return documents.contains(path.extension()) ? FileKind::Document : FileKind::Answer;
}

SubmissionMatcher::SubmissionMatcher(const std::vector<Student>& students, const QStringList& paths)
{
    constexpr qsizetype longestName = 12;
    constexpr qsizetype shortestMailbox = 3;
    for (int index = 0; index < std::ssize(students); ++index) {
        const Student& student = students[index];
        for (const QString& id : student.otherIds + QStringList{student.id}) {
            const QStringList words = wordsIn(id).mid(0, longestName);
            m_mostWords = std::max(m_mostWords, words.size());
            m_ids.insert(words.join(u' '), index);
            if (id.indexOf(u'@') >= shortestMailbox)
                m_ids.insert(wordsIn(id.section(u'@', 0, 0)).join(u' '), index);
        }
        QStringList name = wordsIn(student.name.isEmpty() && student.id.contains(u' ') ? student.id : student.name)
                               .mid(0, longestName);
        m_mostWords = std::max(m_mostWords, name.size());
        if (name.size() > 1)
            m_names.insert(sortedKey(name), index);
        // Canvas writes "leeann" for Ann Lee, and Moodle leaves out apostrophes.
        for (qsizetype turn = 0; turn < name.size(); ++turn, name.append(name.takeFirst()))
            m_names.insert(name.join(QString()), index);
    }
    learnFrom(paths);
}

void SubmissionMatcher::learnFrom(const QStringList& paths)
{
    const QStringList usual =
        QStringLiteral("maze mazes answer answers output out solution solutions solved result results path route "
                       "homework hw lab assignment week submission file files final late copy student bfs dfs astar by")
            .split(u' ');
    m_titleWords = {usual.begin(), usual.end()};
    // A word that stands beside the names of several students is no part of a name.
    constexpr qsizetype enoughStudents = 3;
    QHash<QString, QSet<int>> studentsBeside;
    for (const QString& path : paths) {
        if (const std::optional<SubmissionName> name = submissionNameOf(path);
            name && studentsWithId(name->ids).size() == 1) {
            m_systemsWithKnownIds.insert(name->system);
            continue;
        }
        for (const QString& part : searchedPartsOf(path)) {
            const QStringList words = searchedWordsOf(part);
            for (const Mention& mention : mentionsIn(words)) {
                for (const QString& word :
                     {words.value(mention.first - 1), words.value(mention.first + mention.count)}) {
                    if ((studentsBeside[word] << mention.student).size() >= enoughStudents)
                        m_titleWords << word;
                }
            }
        }
    }
}

std::vector<SubmissionMatcher::Mention> SubmissionMatcher::mentionsIn(const QStringList& words) const
{
    std::vector<Mention> all;
    for (qsizetype first = 0; first < words.size(); ++first) {
        for (qsizetype count = 1; count <= std::min(m_mostWords, words.size() - first); ++count) {
            const QStringList run = words.mid(first, count);
            for (const int student : sortedOnce(m_ids.values(run.join(u' '))))
                all.push_back({.student = student, .isById = true, .first = first, .count = count});
            for (const int student : sortedOnce(m_names.values(sortedKey(run)) + m_names.values(run.join(QString()))))
                all.push_back({.student = student, .isById = false, .first = first, .count = count});
        }
    }
    // "Ann Lee Smith" does not mention Ann Lee, if Ann Lee Smith is a student too.
    std::vector<Mention> whole;
    std::ranges::copy_if(all, std::back_inserter(whole), [&](const Mention& part) {
        return std::ranges::none_of(all, [&](const Mention& other) {
            return other.count > part.count && other.first <= part.first &&
                   other.first + other.count >= part.first + part.count;
        });
    });
    return whole;
}

bool SubmissionMatcher::isExact(const Mention& mention, const QStringList& words, const QString& part) const
{
    const QStringList own = words.mid(mention.first, mention.count);
    if (mention.isById && (own.size() == 1 || hasDigit(own.join(QString()))))
        return true;
    const auto isNoName = [this](const QString& word) {
        return word.isEmpty() || hasDigit(word) || m_titleWords.contains(word);
    };
    if (isNoName(words.value(mention.first - 1)) && isNoName(words.value(mention.first + mention.count)))
        return true;
    // Google Classroom writes "Ann Lee - Week three" and "out - Ann Lee".
    return std::ranges::any_of(part.split(" - "), [&](const QString& piece) { return wordsIn(piece) == own; });
}

std::vector<int> SubmissionMatcher::studentsWithId(const QStringList& ids) const
{
    for (const QString& id : ids) {
        const QString key = wordsIn(id).join(u' ');
        if (m_ids.contains(key))
            return sortedOnce(m_ids.values(key));
    }
    return {};
}

std::vector<int> SubmissionMatcher::studentsNamed(const QStringList& names) const
{
    for (const QString& name : names) {
        const QStringList words = wordsIn(name);
        if (const QList<int> found = m_names.values(sortedKey(words)) + m_names.values(words.join(QString()));
            !found.isEmpty())
            return sortedOnce(found);
    }
    return {};
}

std::optional<Submitter> SubmissionMatcher::submitterByLayout(const QString& path) const
{
    const std::optional<SubmissionName> name = submissionNameOf(path);
    if (!name)
        return std::nullopt;
    const std::vector<int> named = studentsNamed(name->names);
    Submitter submitter{.students = studentsWithId(name->ids), .name = *name};
    submitter.owner = name->system == CourseSystem::Brightspace ? name->prefix.section(u' ', 0, 0) : name->ids.value(0);
    // One student's number may be another's in a different column, or in a different system.
    const auto isNamed = [&](int student) { return std::ranges::binary_search(named, student); };
    if (std::ranges::any_of(submitter.students, isNamed))
        std::erase_if(submitter.students, std::not_fn(isNamed));
    else if (!submitter.students.empty() && !named.empty())
        submitter.students.insert(submitter.students.end(), named.begin(), named.end());
    if (submitter.students.empty()) {
        submitter.students = named;
        submitter.isExact = !m_systemsWithKnownIds.has(name->system);
    }
    // A student's own name for a file, such as "maze_1_2_bfs.txt", may look like Canvas's by chance.
    constexpr qsizetype shortestRealId = 3;
    if (name->system == CourseSystem::Canvas && named.empty() &&
        (name->ids.front().size() < shortestRealId || !m_systemsWithKnownIds.has(CourseSystem::Canvas)))
        return std::nullopt;
    if (submitter.students.empty() && !m_systemsWithKnownIds.has(name->system)) {
        // The roster may spell the name in another way, or have its ID only in the student's own part of the path.
        const Submitter byWords = submitterByWords(name->names.value(0) + u'/' + name->ownPath);
        submitter.students = byWords.students;
        submitter.isExact = byWords.isExact;
    }
    return submitter;
}

Submitter SubmissionMatcher::submitterByWords(const QString& path) const
{
    const QStringList parts = searchedPartsOf(path);
    std::vector<QStringList> words;
    std::vector<std::vector<Mention>> mentions;
    std::map<int, PathEvidence> evidence;
    for (qsizetype part = 0; part < parts.size(); ++part) {
        words.push_back(searchedWordsOf(parts[part]));
        mentions.push_back(mentionsIn(words.back()));
        for (const Mention& mention : mentions.back()) {
            PathEvidence& found = evidence.try_emplace(mention.student, PathEvidence{.firstPart = part}).first->second;
            (part + 1 < parts.size() ? found.inFolders : found.inFileName) << mention.isById;
            found.isExact = found.isExact || isExact(mention, words.back(), parts[part]);
        }
    }
    Submitter submitter;
    if (evidence.empty())
        return {.name = {.ownPath = path}};
    const auto& [student, best] =
        *std::ranges::max_element(evidence, {}, [](const auto& each) { return each.second.weight(); });
    for (const auto& [other, found] : evidence) {
        if (found.weight() == best.weight())
            submitter.students.push_back(other);
    }
    submitter.isExact = best.isExact;
    if (best.firstPart + 1 < parts.size())
        submitter.owner = parts.mid(0, best.firstPart + 1).join(u'/');

    QStringList own;
    for (qsizetype part = best.firstPart; part < parts.size(); ++part) {
        for (const Mention& mention : mentions[part]) {
            // In a student's folder, a number by itself names the maze, even if it is also the student's ID.
            if (mention.student == student && (part == best.firstPart || words[part].size() > 1))
                std::fill_n(words[part].begin() + mention.first, mention.count, QString());
        }
        own << (parts[part].contains(numberedMaze()) ? parts[part] : words[part].join(u' '));
    }
    submitter.name.ownPath = own.join(u'/');
    return submitter;
}

Submitter SubmissionMatcher::submitterOf(const QString& path) const
{
    std::optional<Submitter> submitter = submitterByLayout(path);
    return submitter ? std::move(*submitter) : submitterByWords(path);
}

NamedMazes mazesNamedBy(const QString& ownPath, int mazes, int firstNumber)
{
    // The number of the homework, a version, a date and a file's extension are not the number of a maze.
    static const QRegularExpression otherNumbers(
        R"((?<![a-z])(hw|homework|lab|week|assignment|project|pset|ps|cs|blatt|v|version|try|attempt)[-_ ]?\d+)"
        R"(|\d{4}([-_. ]\d\d?){2,5}(?!\d)|(?<!\d)(\d\d?[-_. ]){2}\d{4}|\.[a-z]\w{1,3}$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression anyNumber(R"((\d+))");
    QStringList parts = ownPath.split(u'/');
    std::ranges::reverse(parts);
    for (const bool isExplicit : {true, false}) {
        for (QString part : parts) {
            part.remove(copyNumber());
            if (!isExplicit)
                part.remove(otherNumbers);
            NamedMazes named{.isExplicit = isExplicit};
            for (const QRegularExpressionMatch& match : (isExplicit ? numberedMaze() : anyNumber).globalMatch(part)) {
                bool isNumber = false;
                if (const int maze = match.captured(1).toInt(&isNumber) - firstNumber;
                    isNumber && maze >= 0 && maze < mazes && std::ranges::count(named.mazes, maze) == 0)
                    named.mazes.push_back(maze);
            }
            if (!named.mazes.empty())
                return named;
        }
    }
    return {};
}

} // namespace gridwright
