#include "classroom/grading.h"

#include "analysis/marking.h"
#include "classroom/listed_route.h"
#include "files/text_encoding.h"
#include "formats/reading.h"
#include "grid/grid_limits.h"
#include "rules/walk.h"

namespace gridwright {

namespace {

bool saysNoPath(const QByteArray& text)
{
    return text.left(100).trimmed().toLower().startsWith("no path");
}

CellMask cellsListedBy(const ListedRoute& route, const Puzzle& puzzle, const Control& control)
{
    CellMask listed(puzzle.board.grid.size());
    const auto insert = [&listed](Position at) {
        if (listed.size().contains(at))
            listed.insert(at);
    };
    if (const auto* cells = std::get_if<std::vector<Position>>(&route))
        std::ranges::for_each(*cells, insert);
    else
        walk(Movement(puzzle, control), puzzle.board.ends.start.cells.front(), std::get<std::vector<Direction>>(route))
            .route.forEachCell(insert);
    return listed;
}

Expected<Reading, FormatIssue> readAnswer(QByteArray bytes, const Rules& rules, const Control& control)
{
    const ReadOptions options{
        .setup = {.rules = rules}, .keepBadRows = true, .keepForSaving = false, .cellsOnly = true};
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

Grader::Grader(Puzzle puzzle, Board expected, std::shared_ptr<const Outcome> outcome)
    : m_puzzle(std::move(puzzle)), m_expected(std::move(expected)), m_outcome(std::move(outcome))
{
}

Expected<Grader, JobError> Grader::of(const Job& job, Puzzle puzzle, const Control& control)
{
    if (job.travels)
        clearRoute(puzzle.board);
    auto outcome = job.run(puzzle, usualAlgorithm, control);
    if (!outcome)
        return outcome.error();
    auto expected = (*outcome)->isYes() ? (*outcome)->drawnOn(puzzle.board, {}, control) : puzzle.board;
    if (!expected)
        return expected.error();
    return Grader(std::move(puzzle), std::move(*expected), std::move(*outcome));
}

GradedAnswer Grader::grade(const FilePath& path, const Control& control) const
{
    return grade(path, {control.stop}, nullptr);
}

GradedAnswer Grader::grade(const FilePath& path, const Control& control, CellMask* cells) const
{
    const Judgement unreadable = Judgement::wrong(Judgement::Fault::Unreadable);
    auto bytes = readFile(path, limits::gridFileBytes, control);
    if (!bytes)
        return {path, unreadable, bytes.error()};
    const std::optional<QByteArray> text = TextEncoding::of(*bytes).fileToUtf8(*bytes);
    if (text && saysNoPath(*text))
        return {path, m_outcome->isYes() ? Judgement::wrong(Judgement::Fault::HasAPath) : Judgement()};

    const Solution* const best = m_outcome->solution();
    const auto listed =
        best && text ? readListedRoute({text->constData(), static_cast<std::size_t>(text->size())}) : std::nullopt;
    const std::optional<Judgement> asListed =
        listed ? std::optional(judgeListedRoute(m_puzzle, *best, *listed, control)) : std::nullopt;
    // Two columns of numbers, or one row of letters, may be a grid as well as a list.
    const auto grid = readAnswer(std::move(*bytes), m_puzzle.rules, control);
    const bool mayBeGrid = grid ? grid->board.grid.size() == m_expected.grid.size() : text && text->trimmed().isEmpty();
    if (asListed && (asListed->verdict != Judgement::Verdict::Wrong || !mayBeGrid)) {
        if (cells)
            *cells = cellsListedBy(*listed, m_puzzle, control);
        return {path, *asListed};
    }
    if (!grid)
        return {path, unreadable, grid.error()};
    if (cells)
        *cells = changedCells(m_puzzle.board, grid->board);
    return {path, best ? judgeRoute(m_puzzle, *best, grid->board, control) : judgeExactly(m_expected, grid->board)};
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

Highlights Grader::highlightsOf(const GradedAnswer& answer, const Control& control) const
{
    CellMask cells(m_puzzle.board.grid.size());
    const std::optional<Position> at = grade(answer.path, control, &cells).judgement.at;
    Highlights shown{{{Meaning::Answer, std::move(cells)}}};
    if (at && m_puzzle.board.grid.contains(*at))
        shown.spots.push_back(*at);
    return shown;
}

QString verdictName(Judgement::Verdict verdict)
{
    return QStringList{"correct", "longer", "wrong"}.at(static_cast<int>(verdict));
}

} // namespace gridwright
