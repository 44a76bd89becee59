#include "io/classroom/submissions.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace gridwright {

namespace {

const QRegularExpression& numberedMaze()
{
    static const QRegularExpression pattern(R"(maze[-_ ]?(\d+))", QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

/// Says in which ways one part of a path mentions a student.
struct Mentioned {
    bool byId = false;
    bool byName = false;

    void add(bool isById)
    {
        if (isById)
            byId = true;
        else
            byName = true;
    }
    int count() const { return int{byId} + int{byName}; }
};

struct PathEvidence {
    Mentioned inFolders;
    Mentioned inFileName;
};

QString sortedKey(QStringList words)
{
    words.sort();
    return words.join(u' ');
}

} // namespace

bool isIgnoredFile(const FilePath& path)
{
    static const QStringList code =
        QStringLiteral(
            ".py .pyc .ipynb .java .class .jar .kt .scala .c .cc .cpp .cxx .h .hpp .o .so .dll .exe .cs .js .mjs .ts "
            ".rs .go .rb .php .pl .r .m .jl .hs .ml .rkt .lisp .lua .swift .sh .bat .ps1 .cmake .toml .xml .iml .yml "
            ".yaml .lock .css .tex")
            .split(u' ');
    static const QStringList documents =
        QStringLiteral(".pdf .doc .docx .odt .rtf .html .md .png .jpg .jpeg .gif .svg .xlsx .pptx").split(u' ');
    static const QRegularExpression usual(
        R"((^|_)(readme|makefile|license|requirements|cmakelists|setup\.json|a\.out|thumbs\.db|desktop\.ini)\b)",
        QRegularExpression::CaseInsensitiveOption);
    const QString name = path.name().text();
    return code.contains(path.extension()) || name.contains(usual) ||
           (documents.contains(path.extension()) && !name.contains(numberedMaze()));
}

SubmissionMatcher::SubmissionMatcher(const std::vector<Student>& students, int mazes) : m_mazes(mazes)
{
    constexpr qsizetype longestName = 12;
    for (int index = 0; index < std::ssize(students); ++index) {
        const QStringList id = wordsIn(students[index].id);
        QStringList name = wordsIn(students[index].name).mid(0, longestName);
        m_mostWords = std::max({m_mostWords, id.size(), name.size()});
        m_ids.insert(id.join(u' '), index);
        if (name.size() > 1)
            m_names.insert(sortedKey(name), index);
        // Canvas names files as in "leeann_123_maze-1.txt".
        for (qsizetype turn = 0; turn < name.size(); ++turn, name.append(name.takeFirst()))
            m_names.insert(name.join(QString()), index);
    }
}

std::vector<SubmissionMatcher::Mention> SubmissionMatcher::mentionsIn(const QStringList& words) const
{
    std::vector<Mention> all;
    for (qsizetype first = 0; first < words.size(); ++first) {
        for (qsizetype count = 1; count <= std::min(m_mostWords, words.size() - first); ++count) {
            for (const int student : m_ids.values(words.mid(first, count).join(u' ')))
                all.push_back({.student = student, .isById = true, .first = first, .count = count});
            for (const int student : m_names.values(sortedKey(words.mid(first, count))))
                all.push_back({.student = student, .isById = false, .first = first, .count = count});
        }
    }
    // "Ann Lee Smith" does not mention Ann Lee.
    std::vector<Mention> whole;
    std::ranges::copy_if(all, std::back_inserter(whole), [&](const Mention& part) {
        return std::ranges::none_of(all, [&](const Mention& other) {
            return other.count > part.count && other.first <= part.first &&
                   other.first + other.count >= part.first + part.count;
        });
    });
    return whole;
}

Expected<Slot, Omission> SubmissionMatcher::slotOf(const FilePath& path) const
{
    if (isIgnoredFile(path))
        return Omission::NotAnAnswer;
    const QString name = path.name().text();
    QStringList nameWords = wordsIn(QString(name).replace(numberedMaze(), " "));

    // Choose the student with the most evidence. An ID and a name count more than either alone, and a folder's name
    // counts more than the file's name.
    std::map<int, PathEvidence> evidence;
    for (const QString& folder : path.text().split(u'/').mid(0, path.text().count(u'/'))) {
        for (const Mention& mention : mentionsIn(wordsIn(folder)))
            evidence[mention.student].inFolders.add(mention.isById);
    }
    const std::vector<Mention> inName = mentionsIn(nameWords);
    for (const Mention& mention : inName)
        evidence[mention.student].inFileName.add(mention.isById);
    if (evidence.empty())
        return Omission::NoStudent;
    const auto weightOf = [](const auto& each) {
        return std::pair(each.second.inFolders.count(), each.second.inFileName.count());
    };
    const auto likeliest = std::ranges::max_element(evidence, {}, weightOf);
    if (std::ranges::count(evidence, weightOf(*likeliest), weightOf) > 1)
        return Omission::SeveralStudents;

    const int student = likeliest->first;
    if (m_mazes == 1)
        return Slot{student, 0};
    const bool isInFolder = weightOf(*likeliest).first > 0;
    for (const Mention& mention : inName) {
        // In a student's folder, a number by itself names the maze, even if it is also the student's ID.
        if (mention.student == student && !(isInFolder && nameWords.size() <= 2))
            std::fill_n(nameWords.begin() + mention.first, mention.count, QString());
    }
    static const QRegularExpression anyNumber(R"((\d+))");
    std::set<int> numbers;
    const bool isNumbered = name.contains(numberedMaze());
    const QString searched = isNumbered ? name : nameWords.join(u' ');
    const QRegularExpression pattern = isNumbered ? numberedMaze() : anyNumber;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(searched)) {
        if (const int number = match.captured(1).toInt(); number >= 1 && number <= m_mazes)
            numbers.insert(number);
    }
    if (numbers.size() != 1)
        return Omission::NoMaze;
    return Slot{student, *numbers.begin() - 1};
}

} // namespace gridwright
