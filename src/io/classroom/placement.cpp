#include "io/classroom/placement.h"

#include "io/classroom/answer_parts.h"

#include <QCryptographicHash>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace gridwright {

namespace {

/// How likely a file is to be the student's real answer, from least to most.
enum class AnswerQuality { NoAnswer, UnmarkedHandout, Crash, Unread, Answer };

AnswerQuality qualityOf(const Judgement& judgement)
{
    if (judgement.form == Judgement::Form::Grid && judgement.cells.count() == 0 && judgement.hints.empty() &&
        !judgement.isSurelyCorrect())
        return AnswerQuality::UnmarkedHandout;
    if (judgement.form != Judgement::Form::None || !judgement.isWrong())
        return AnswerQuality::Answer;
    if (judgement.isHeld())
        return AnswerQuality::Unread;
    return judgement.fault == Judgement::Fault::Crashed ? AnswerQuality::Crash : AnswerQuality::NoAnswer;
}

/// A file's name as its letters and its numbers. Copies of a file differ only in the numbers.
struct FileVersion {
    QString letters;
    QList<qint64> numbers;
    bool isNumberedCopy = false;

    explicit FileVersion(const Submission& submission)
    {
        static const QRegularExpression piece(R"((?:(?<![a-z])v)?(\d+)|(\p{L}))");
        const QString name = (submission.name.system == CourseSystem::Other ? submission.file.path.name().text()
                                                                            : submission.name.ownPath.section(u'/', -1))
                                 .toLower();
        for (const QRegularExpressionMatch& match : piece.globalMatch(name)) {
            letters += match.capturedView(2);
            if (match.hasCaptured(1))
                numbers << match.capturedView(1).toLongLong();
        }
        isNumberedCopy = name.contains(u'(');
    }
};

/// Files that differ only in the numbers of their paths belong to one series, such as out/1.txt and out/2.txt.
QString seriesOf(const Submission& submission)
{
    static const QRegularExpression noLetter(R"(\P{L})");
    return submission.name.ownPath.section(u'/', 0, -2).toLower().remove(noLetter) + u'/' +
           FileVersion(submission).letters;
}

qint64 secondsOf(const AnswerFile& file)
{
    constexpr qint64 nanoseconds = 1'000'000'000;
    return file.bytes ? file.modified : FileStamp::of(file.path).modified / nanoseconds;
}

/// Whether one file was surely submitted after the other. For some pairs, neither was.
bool isSubmittedLater(const Submission& one, const Submission& other)
{
    if (one.isGiven != other.isGiven)
        return one.isGiven;
    if (one.name.submitted.isValid() && other.name.submitted.isValid() && one.name.submitted != other.name.submitted)
        return one.name.submitted > other.name.submitted;
    const FileVersion ours(one);
    const FileVersion theirs(other);
    // Canvas dates every file by the download. Its numbers also differ between the files of one attempt.
    if (one.name.upload != other.name.upload)
        return ours.letters == theirs.letters && one.name.upload > other.name.upload;
    // Files that were copied or unpacked together differ by a few seconds.
    constexpr qint64 leastSeconds = 60;
    if (const qint64 gap = secondsOf(one.file) - secondsOf(other.file); std::abs(gap) >= leastSeconds)
        return gap > 0;
    const bool isCopy =
        ours.isNumberedCopy || theirs.numbers.isEmpty() || ours.numbers.value(0) == theirs.numbers.front();
    return ours.letters == theirs.letters && isCopy &&
           std::ranges::lexicographical_compare(theirs.numbers, ours.numbers);
}

/// A file or a part of one, which is judged for a maze when that is first needed.
struct Attempt {
    const Submission* source = nullptr;
    AnswerFile file;
    Expected<AnswerText, GradedAnswer> text;
    NamedMazes named;
    std::map<int, GradedAnswer> grades;
    bool isGuessed = false; ///< Neither its content nor its name says which maze it answers.
    bool isCountedFromZero = false;
};

class Placer {
public:
    Placer(const std::vector<Grader>& graders, const Control& control)
        : m_graders(graders), m_control(control), m_mazes(static_cast<int>(graders.size())), m_placed(graders.size())
    {
    }

    Placement place(const std::vector<Submission>& files) &&
    {
        std::vector<Attempt> open;
        std::vector<const Submission*> documents;
        QHash<QString, QSet<int>> numbersOfSeries;
        for (const Submission& file : files) {
            if (const NamedMazes named = mazesNamedBy(file.name.ownPath, m_mazes + 1, 0); named.mazes.size() == 1)
                numbersOfSeries[seriesOf(file)] << named.mazes.front();
        }
        for (const Submission& file : files) {
            m_firstNumbers[&file] = firstNumberAmong(numbersOfSeries.value(seriesOf(file)), m_mazes);
            if (kindOfFile(file.file.path) == FileKind::Document) {
                documents.push_back(&file);
                continue;
            }
            for (Attempt& attempt : attemptsIn(file, files.size() == 1)) {
                if (const std::optional<int> maze = file.maze ? file.maze : sureMazeOf(attempt))
                    m_placed[*maze].push_back(std::move(attempt));
                else
                    open.push_back(std::move(attempt));
            }
        }
        // A file with a choice of numbers goes before one without any, and an answer before a log.
        std::ranges::stable_sort(open, {}, [](const Attempt& attempt) {
            return std::pair(attempt.named.mazes.empty(), !holdsAnAnswer(attempt));
        });
        for (Attempt& attempt : open)
            placeInLikeliestMaze(std::move(attempt));
        doubtUntouchedHandouts();
        placeDocuments(documents);
        for (int maze = 0; maze < m_mazes; ++maze)
            m_result.mazes.push_back(latestAnswerTo(maze));
        return std::move(m_result);
    }

private:
    const Judgement& judgementOn(Attempt& attempt, int maze) const
    {
        if (!attempt.grades.contains(maze)) {
            attempt.grades[maze] =
                attempt.text ? m_graders[maze].grade(attempt.file, *attempt.text, m_control) : attempt.text.error();
        }
        return attempt.grades[maze].judgement;
    }

    static bool holdsAnAnswer(const Attempt& attempt)
    {
        return std::ranges::any_of(
            attempt.grades, [](const auto& each) { return qualityOf(each.second.judgement) == AnswerQuality::Answer; });
    }

    NamedMazes mazesNamedIn(const Submission& file) const
    {
        return mazesNamedBy(file.name.ownPath, m_mazes, m_firstNumbers.at(&file));
    }

    GridSize mazeSize() const { return m_graders.front().puzzle().board.grid.size(); }

    bool isFree(int maze) const
    {
        return std::ranges::none_of(m_placed[maze], [maze](const Attempt& each) {
            return !each.grades.contains(maze) || qualityOf(each.grades.at(maze).judgement) >= AnswerQuality::Unread;
        });
    }

    /// Returns the maze that the content fits. Of several, a named one goes first, and then one that it is right for.
    std::optional<int> fittingMazeOf(Attempt& attempt) const
    {
        for (const int maze : attempt.named.mazes) {
            if (judgementOn(attempt, maze).fit == 1)
                return maze;
        }
        const Judgement& first = judgementOn(attempt, attempt.named.mazes.empty() ? 0 : attempt.named.mazes.front());
        const bool isOnlyWords = first.form == Judgement::Form::Length || first.form == Judgement::Form::NoPath;
        if (!attempt.text || (isOnlyWords && attempt.text->text.size() < mazeSize().cells()))
            return std::nullopt;
        std::optional<int> best;
        const auto rankOf = [&](int maze) { return std::pair(judgementOn(attempt, maze).verdict, !isFree(maze)); };
        for (int maze = 0; maze < m_mazes && !m_control.cancelled(); ++maze) {
            if (judgementOn(attempt, maze).fit == 1 && (!best || rankOf(maze) < rankOf(*best)))
                best = maze;
        }
        return best;
    }

    std::optional<int> sureMazeOf(Attempt& attempt) const
    {
        if (const std::optional<int> maze = fittingMazeOf(attempt))
            return maze;
        attempt.isGuessed = attempt.named.mazes.empty();
        if (m_mazes == 1)
            return 0;
        return attempt.named.mazes.size() == 1 ? std::optional(attempt.named.mazes.front()) : std::nullopt;
    }

    static Attempt partOf(const Attempt& whole, const QString& text, NamedMazes named)
    {
        AnswerFile file = whole.file;
        file.modified = secondsOf(file);
        file.bytes = text.toUtf8();
        return {whole.source, std::move(file), AnswerText{text, whole.text->markup}, std::move(named)};
    }

    /// Makes an attempt of each piece that holds an answer, if the pieces are answers to different mazes. Otherwise the
    /// result is empty. Without `mayGoByOrder`, their content must show that.
    std::vector<Attempt> attemptsOfPieces(const Attempt& whole, const QStringList& pieces, bool mayGoByOrder) const
    {
        constexpr int piecesPerMaze = 6;
        if (pieces.size() < 2 || pieces.size() > piecesPerMaze * m_mazes)
            return {};
        std::vector<Attempt> parts;
        std::vector<std::optional<int>> fits;
        for (const QString& piece : pieces) {
            Attempt part = partOf(whole, piece, {{std::min(static_cast<int>(parts.size()), m_mazes - 1)}});
            const std::optional<int> fit = fittingMazeOf(part);
            if (fit || holdsAnAnswer(part)) {
                parts.push_back(std::move(part));
                fits.push_back(fit);
            }
        }
        std::set<std::optional<int>> fitted(fits.begin(), fits.end());
        fitted.erase(std::nullopt);
        const auto fittingParts = std::ssize(fits) - std::ranges::count(fits, std::optional<int>());
        // Beside one route, lengths are remarks on it.
        const auto isLength = [](const Attempt& part) {
            return part.grades.begin()->second.judgement.form == Judgement::Form::Length;
        };
        const bool areSeparate =
            fitted.size() > 1 || (mayGoByOrder && (fitted.empty() || std::ranges::none_of(parts, isLength)));
        if (std::ssize(parts) == m_mazes && fittingParts == std::ssize(fitted) && areSeparate)
            return parts;
        if (fitted.size() < 2)
            return {};

        // A piece that fits no maze, such as "Steps: 40", goes with the one before it. Only "No path" stands alone.
        std::vector<std::pair<std::optional<int>, QString>> groups;
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const bool deniesAPath = parts[index].grades.begin()->second.judgement.form == Judgement::Form::NoPath;
            const bool followsUnsolvable =
                !groups.empty() && groups.back().first && !m_graders[*groups.back().first].hasPath();
            if (groups.empty() ||
                (fits[index] ? fits[index] != groups.back().first : deniesAPath && !followsUnsolvable))
                groups.emplace_back(fits[index], QString());
            groups.back().second += parts[index].text->text + u'\n';
        }
        parts.clear();
        for (const auto& [fit, text] : groups)
            parts.push_back(partOf(whole, text, fit ? NamedMazes{{*fit}} : NamedMazes()));
        return parts;
    }

    std::vector<Attempt> attemptsOfParts(const Attempt& whole, const std::vector<NumberedPart>& parts) const
    {
        std::vector<Attempt> attempts;
        for (const NumberedPart& part : parts) {
            attempts.push_back(partOf(whole, part.text, {{part.maze}, true}));
            attempts.back().isCountedFromZero = part.isCountedFromZero;
        }
        return attempts;
    }

    /// A line such as "Finished maze-1.txt" stands below its answer. That shows in an answer before the first such line
    /// and none after the last, or else in clearly more answers that are right.
    std::vector<Attempt> attemptsAtTitles(const Attempt& whole) const
    {
        const QString& text = whole.text->text;
        std::vector<Attempt> above = attemptsOfParts(whole, partsAtTitles(text, m_mazes, TitlePlace::Above));
        if (above.empty())
            return above;
        std::vector<Attempt> below = attemptsOfParts(whole, partsAtTitles(text, m_mazes, TitlePlace::Below));
        const auto isAnswer = [this](Attempt& part) {
            return qualityOf(judgementOn(part, part.named.mazes.front())) == AnswerQuality::Answer;
        };
        const auto isValid = [this](Attempt& part) { return !judgementOn(part, part.named.mazes.front()).isWrong(); };
        if (!isAnswer(below.front()))
            return above;
        const auto lead = std::ranges::count_if(below, isValid) - std::ranges::count_if(above, isValid);
        return lead >= (isAnswer(above.back()) ? 2 : 0) ? below : above;
    }

    /// Returns an attempt for each answer if the file holds several, and otherwise nothing.
    std::vector<Attempt> partsOf(Attempt& whole, bool isOnlyFile) const
    {
        const QString text = whole.text->text;
        std::vector<Attempt> parts = attemptsAtTitles(whole);
        if (!parts.empty())
            return parts;
        // A file that gets a sure verdict for the maze in its name holds nothing else.
        if (!whole.named.mazes.empty()) {
            const Judgement& named = judgementOn(whole, whole.named.mazes.front());
            if (!named.isHeld() && (whole.named.isExplicit || !named.isWrong()))
                return parts;
        }
        // Two columns of numbers may also be the cells of a route.
        parts = attemptsOfParts(whole, partsInRows(text, m_mazes));
        if (!parts.empty() && !whole.named.isExplicit && !fittingMazeOf(whole))
            return parts;
        const bool mayGoByOrder = isOnlyFile && !whole.named.isExplicit;
        parts = attemptsOfPieces(whole, paragraphsOf(text, mazeSize()), mayGoByOrder);
        if (!parts.empty())
            return parts;
        // The lines of a grid, or of one valid route, are no answers of their own.
        const std::optional<int> fitting = fittingMazeOf(whole);
        const auto isGrid = [](const auto& each) { return each.second.judgement.form == Judgement::Form::Grid; };
        if (std::ranges::any_of(whole.grades, isGrid) || (fitting && judgementOn(whole, *fitting).isSurelyCorrect()))
            return parts;
        return attemptsOfPieces(whole, text.split(u'\n', Qt::SkipEmptyParts), mayGoByOrder);
    }

    std::vector<Attempt> attemptsIn(const Submission& submission, bool isOnlyFile) const
    {
        Attempt whole{&submission, submission.file, textOfAnswer(submission.file, mazeSize(), m_control),
                      mazesNamedIn(submission)};
        whole.isCountedFromZero = !submission.maze && m_firstNumbers.at(&submission) == 0;
        std::vector<Attempt> attempts;
        if (whole.text && m_mazes > 1 && !submission.maze)
            attempts = partsOf(whole, isOnlyFile);
        if (attempts.empty())
            attempts.push_back(std::move(whole));
        return attempts;
    }

    void omit(const Submission& submission, Omission why) { m_result.omitted.push_back({submission.file, why}); }

    /// For an answer that fits no maze, and whose name has several numbers or none.
    void placeInLikeliestMaze(Attempt attempt)
    {
        std::vector<int> choices = attempt.named.mazes;
        for (int maze = 0; maze < m_mazes && attempt.named.mazes.empty(); ++maze) {
            if (isFree(maze))
                choices.push_back(maze);
        }
        const auto best = std::ranges::max_element(choices, {}, [&](int maze) {
            const Judgement& judgement = judgementOn(attempt, maze);
            return std::tuple(!judgement.isWrong(), !judgement.isWrong() && isFree(maze), qualityOf(judgement),
                              judgement.fit);
        });
        if (best == choices.end()) {
            omit(*attempt.source, holdsAnAnswer(attempt) || !attempt.text ? Omission::NoMaze : Omission::NotAnAnswer);
            return;
        }
        if (attempt.isGuessed && qualityOf(judgementOn(attempt, *best)) < AnswerQuality::Unread) {
            omit(*attempt.source, Omission::NoMaze);
            return;
        }
        if (attempt.isGuessed && choices.size() > 1)
            attempt.grades[*best].judgement.noteOther(Judgement::Doubt::WhichMaze, Judgement::Verdict::Wrong);
        m_placed[*best].push_back(std::move(attempt));
    }

    /// Between adjacent ends, a right answer has no mark. It proves nothing if the other files of its series have none
    /// either, where they need some.
    void doubtUntouchedHandouts()
    {
        const auto isBareGrid = [](const Judgement& judgement) {
            return judgement.form == Judgement::Form::Grid && judgement.cells.count() == 0;
        };
        QHash<QString, bool> isUntouched;
        for (int maze = 0; maze < m_mazes; ++maze) {
            if (!m_graders[maze].hasPath() || m_graders[maze].hasAdjacentEnds())
                continue;
            for (Attempt& each : m_placed[maze]) {
                const QString series = seriesOf(*each.source);
                isUntouched[series] = isUntouched.value(series, true) && isBareGrid(judgementOn(each, maze));
            }
        }
        for (int maze = 0; maze < m_mazes; ++maze) {
            for (Attempt& each : m_placed[maze]) {
                if (m_graders[maze].hasAdjacentEnds() && isUntouched.value(seriesOf(*each.source)) &&
                    isBareGrid(judgementOn(each, maze)))
                    each.grades[maze].judgement.noteOther(Judgement::Doubt::Unmarked, Judgement::Verdict::Wrong);
            }
        }
    }

    void holdDocument(const Submission& document, int maze)
    {
        GradedAnswer answer{document.file, Judgement::wrong(Judgement::Fault::NotText)};
        answer.judgement.noteOther(Judgement::Doubt::Document, Judgement::Verdict::Correct);
        m_placed[maze].push_back({&document, document.file, answer, {}, {{maze, answer}}});
    }

    /// A document is held for the teacher if it is named after a maze, or if the student has sent no other answer.
    /// Unless it is named after a maze, it may then answer every maze that is left.
    void placeDocuments(const std::vector<const Submission*>& documents)
    {
        bool hasOnlyDocuments = true;
        for (int maze = 0; maze < m_mazes; ++maze)
            hasOnlyDocuments = hasOnlyDocuments && isFree(maze);
        const Submission* general = nullptr;
        for (const Submission* document : documents) {
            const NamedMazes named = mazesNamedIn(*document);
            const std::optional<int> maze =
                document->maze || named.mazes.empty() ? document->maze : std::optional(named.mazes.front());
            if (!general && !document->maze && !named.isExplicit && (hasOnlyDocuments || document->isGiven))
                general = document;
            if (maze && (document->isGiven || (isFree(*maze) && (named.isExplicit || hasOnlyDocuments))))
                holdDocument(*document, *maze);
            else
                omit(*document, Omission::NotAnAnswer);
        }
        for (int maze = 0; general && maze < m_mazes; ++maze) {
            if (isFree(maze))
                holdDocument(*general, maze);
        }
    }

    /// Whether the student may have meant another attempt at the maze in place of the chosen one.
    bool mayCountInstead(Attempt& other, Attempt& chosen, int maze) const
    {
        if (chosen.source->isGiven != other.source->isGiven)
            return false;
        const Judgement& ours = judgementOn(chosen, maze);
        const AnswerQuality quality = qualityOf(judgementOn(other, maze));
        const SubmissionName& name = other.source->name;
        const bool isSameSeries = seriesOf(*chosen.source) == seriesOf(*other.source);
        const bool isOtherSubmission = name.submitted.isValid() && name.submitted != chosen.source->name.submitted;
        // A later try that has failed takes the answer's place, but a log or the handout does not.
        if (quality != qualityOf(ours)) {
            return quality != AnswerQuality::UnmarkedHandout && !other.isGuessed &&
                   (isSameSeries || isOtherSubmission) && isSubmittedLater(*other.source, *chosen.source);
        }
        // A later file with an unrelated name, such as notes.txt or test1_expected.txt, may be no new answer.
        const bool isOnlyNamed = !isOtherSubmission && ours.isWrong() && ours.fit < 1;
        return (!isSameSeries && !other.isGuessed && (chosen.isGuessed || isOnlyNamed)) ||
               !isSubmittedLater(*chosen.source, *other.source);
    }

    std::optional<PlacedAnswer> latestAnswerTo(int maze)
    {
        std::vector<Attempt>& attempts = m_placed[maze];
        if (attempts.empty())
            return std::nullopt;
        const auto rankOf = [&](Attempt& each) {
            return std::pair(each.source->isGiven, qualityOf(judgementOn(each, maze)));
        };
        Attempt* chosen = &attempts.front();
        for (Attempt& each : attempts) {
            if (rankOf(each) > rankOf(*chosen) ||
                (rankOf(each) == rankOf(*chosen) && !isSubmittedLater(*chosen->source, *each.source)))
                chosen = &each;
        }
        PlacedAnswer placed{chosen->grades[maze], chosen->source->name};
        for (Attempt& other : attempts) {
            if (other.source != chosen->source)
                omit(*other.source, Omission::Superseded);
            if (&other != chosen && mayCountInstead(other, *chosen, maze))
                placed.answer.judgement.noteOther(Judgement::Doubt::SeveralFiles, judgementOn(other, maze).verdict);
        }
        // The 0 may be an example, in a series that counts from 1 and lacks its last answer.
        if (chosen->isCountedFromZero && maze > 0 && placed.answer.judgement.isWrong() &&
            !judgementOn(*chosen, maze - 1).isWrong())
            placed.answer.judgement.noteOther(Judgement::Doubt::WhichMaze, Judgement::Verdict::Correct);
        placed.answer.judgement.dropCellsAndMoves();
        placed.digest =
            QCryptographicHash::hash(chosen->text ? chosen->text->text.toUtf8() : chosen->file.path.name().bytes(),
                                     QCryptographicHash::Sha256)
                .toHex();
        return placed;
    }

    const std::vector<Grader>& m_graders;
    const Control& m_control;
    int m_mazes;
    std::vector<std::vector<Attempt>> m_placed;      ///< For each maze.
    std::map<const Submission*, int> m_firstNumbers; ///< The number of the first maze in each file's series.
    Placement m_result;
};

} // namespace

Placement placeAnswers(const std::vector<Submission>& files, const std::vector<Grader>& graders, const Control& control)
{
    return Placer(graders, control).place(files);
}

} // namespace gridwright
