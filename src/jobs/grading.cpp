#include "jobs/grading.h"

#include "analysis/marking.h"
#include "files/text_encoding.h"
#include "grid/grid_limits.h"

namespace gridwright {

namespace {

bool saysNoPath(const QByteArray& bytes)
{
    const QByteArray text = TextEncoding::of(bytes).fileToUtf8(bytes).value_or(QByteArray());
    return text.left(100).trimmed().toLower().startsWith("no path");
}

Expected<Reading, FormatIssue> readAnswer(QByteArray bytes, const Control& control)
{
    ReadOptions options{.keepBadRows = true, .keepForSaving = false};
    options.cellsOnly = true;
    return readGrid(std::move(bytes), options, {control.stop});
}

/// `above` holds the folders that lead here, with links followed, so that a link back to one of them ends the walk.
void addFilesUnder(const FilePath& folder, QList<FilePath> above, const FilePath& puzzle, QList<FilePath>& files)
{
    const FilePath real = folder.resolved();
    if (above.contains(real))
        return;
    above << real;
    for (const FilePath& entry : folder.entries()) {
        if (entry.name().bytes().startsWith('.'))
            continue;
        // A link that leads nowhere is listed, so that grading reports it. A pipe would never end.
        if (entry.isFolder())
            addFilesUnder(entry, above, puzzle, files);
        else if ((entry.isFile() || !entry.exists()) && entry.resolved() != puzzle)
            files << entry;
    }
}

} // namespace

QList<FilePath> answerFiles(const QList<FilePath>& paths, const FilePath& puzzlePath)
{
    QList<FilePath> files;
    for (const FilePath& path : paths) {
        QList<FilePath> inside;
        if (path.isFolder())
            addFilesUnder(path, {}, puzzlePath.resolved(), inside);
        else
            inside << path;
        std::sort(inside.begin(), inside.end(),
                  [](const FilePath& a, const FilePath& b) { return a.bytes() < b.bytes(); });
        files << inside;
    }
    return files;
}

Grader::Grader(Board puzzle, Board expected, Outcome outcome)
    : m_puzzle(std::move(puzzle)), m_expected(std::move(expected)),
      m_outcome(std::make_shared<const Outcome>(std::move(outcome)))
{
}

Expected<Grader, JobError> Grader::of(Job job, Board puzzle, const Control& control)
{
    if (job != Job::Join)
        clearRoute(puzzle);
    auto outcome = runJob(job, puzzle, {}, control);
    if (!outcome)
        return outcome.error();
    auto expected = hasOutput(*outcome) ? resultBoard(puzzle, *outcome) : puzzle;
    if (!expected)
        return expected.error();
    return Grader(std::move(puzzle), std::move(*expected), std::move(*outcome));
}

Judgement Grader::judge(const Board& answer, const Control& control) const
{
    const auto* solved = std::get_if<SolveOutcome>(m_outcome.get());
    return solved ? judgeRoute(m_puzzle, solved->solution, answer, control) : judgeExactly(m_expected, answer);
}

GradedAnswer Grader::grade(const FilePath& path, const Control& control) const
{
    const Judgement unreadable = Judgement::wrong(Judgement::Fault::Unreadable);
    auto bytes = readFile(path, limits::gridFileBytes, {control.stop});
    if (!bytes)
        return {path, unreadable, bytes.error()};
    if (saysNoPath(*bytes))
        return {path, hasOutput(*m_outcome) ? Judgement::wrong(Judgement::Fault::HasAPath) : Judgement()};
    const auto answer = readAnswer(std::move(*bytes), control);
    if (!answer)
        return {path, unreadable, answer.error()};
    return {path, judge(answer->board, {control.stop})};
}

std::vector<GradedAnswer> Grader::gradeAll(const QList<FilePath>& paths, const Control& control) const
{
    std::vector<GradedAnswer> answers;
    for (const FilePath& path : paths) {
        if (!control.proceed(static_cast<double>(answers.size()) / static_cast<double>(paths.size())))
            break;
        answers.push_back(grade(path, control));
    }
    return answers;
}

Overlay Grader::overlayOf(const GradedAnswer& answer, const Control& control) const
{
    Overlay overlay;
    auto bytes = readFile(answer.path, limits::gridFileBytes, control);
    if (bytes && !saysNoPath(*bytes)) {
        if (const auto reading = readAnswer(std::move(*bytes), control))
            overlay.tints.push_back(
                {Tint::Answer, std::make_shared<const CellMask>(changedCells(m_puzzle, reading->board))});
    }
    if (answer.judgement.at && m_puzzle.grid.contains(*answer.judgement.at))
        overlay.pins.push_back(*answer.judgement.at);
    return overlay;
}

QString verdictName(Judgement::Verdict verdict)
{
    return QStringList{"correct", "longer", "wrong"}.at(static_cast<int>(verdict));
}

} // namespace gridwright
