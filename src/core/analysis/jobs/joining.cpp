#include "core/analysis/jobs/joining.h"

#include "core/base/processor.h"
#include "core/grid/drawing.h"
#include "core/rules/readiness.h"

#include <cstring>

namespace gridwright {

namespace {

/// Calls `visit` with each row that holds a hash, and the columns of its first and its last.
template <typename Visit>
void forEachRowOfHashes(const Grid& grid, Cell hash, const Control& control, Visit visit)
{
    for (int row = 0; row < grid.rows() && !control.cancelled(); ++row) {
        const std::span<const Cell> cells = grid.row(row);
        if (const auto* first = static_cast<const Cell*>(std::memchr(cells.data(), hash, cells.size()))) {
            // memchr is far quicker than a search from the back, so it first finds the last stretch with a hash.
            constexpr std::size_t stretch = 128;
            std::span<const Cell> rest = cells;
            while (rest.size() > stretch && !std::memchr(rest.last(stretch).data(), hash, stretch))
                rest = rest.first(rest.size() - stretch);
            const auto last = std::find(rest.rbegin(), rest.rend(), hash).base() - 1;
            visit(row, static_cast<int>(first - cells.data()), static_cast<int>(last - rest.begin()));
        }
    }
}

std::int64_t countOf(std::span<const Cell> cells, Cell wanted)
{
    // Sixteen bits are enough to count a row, and a vector instruction adds many such sums at once.
    return withBestInstructions([=] {
        std::uint16_t count = 0;
        for (const Cell cell : cells)
            count = static_cast<std::uint16_t>(count + (cell == wanted ? 1 : 0));
        return count;
    });
}

/// The lines as one chain from the first mark to the last.
Route joiningLine(const Board& board, const Control& control)
{
    Route line;
    std::optional<Position> at;
    const auto goTo = [&](Position to) {
        if (!at)
            at = line.start = to;
        line.moves.insert(line.moves.end(), to.row - at->row, Direction::Down);
        line.moves.insert(line.moves.end(), std::abs(to.column - at->column),
                          to.column < at->column ? Direction::Left : Direction::Right);
        at = to;
    };
    if (const std::optional<Cell> hash = board.legend.find("#")) {
        forEachRowOfHashes(board.grid, *hash, control, [&](int row, int first, int last) {
            goTo({row, first});
            goTo({row, last});
        });
    }
    return line;
}

/// A frame for each line between two hashes, or for each few of them where there are very many.
std::vector<std::int64_t> lineEndsOf(const Board& board)
{
    constexpr std::int64_t mostFrames = 1'000'000;
    const std::optional<Cell> hash = board.legend.find("#");
    std::vector<std::int64_t> ends;
    if (!hash)
        return ends;
    const std::int64_t marks = countSymbols(board.grid)[*hash];
    const std::int64_t linesPerFrame = marks / mostFrames + 1;
    std::int64_t seen = 0;
    std::int64_t moves = 0;
    Position previous;
    for (int row = 0; row < board.grid.rows(); ++row) {
        const std::span<const Cell> cells = board.grid.row(row);
        for (int column = 0; column < board.grid.columns(); ++column) {
            if (cells[column] != *hash)
                continue;
            moves += seen == 0 ? 0 : row - previous.row + std::abs(column - previous.column);
            previous = {row, column};
            if (seen++ % linesPerFrame == 0 || seen == marks)
                ends.push_back(moves);
        }
    }
    return ends;
}

OutcomeOrError runJoin(const Puzzle& puzzle, const Method& /*method*/, const Control& control)
{
    const auto joining = joinHashes(puzzle.board, control);
    return joining ? OutcomeOrError(std::make_shared<Joining>(*joining)) : joining.error();
}

Recording recordLines(const Puzzle& puzzle, const Method& /*method*/, const Control& control)
{
    std::vector<std::int64_t> ends = lineEndsOf(puzzle.board);
    if (ends.size() < 2)
        return {};
    return {static_cast<int>(ends.size()) - 1, nullptr, joiningLine(puzzle.board, control), std::move(ends)};
}

} // namespace

Job joinJob()
{
    return {.name = "join", .run = runJoin, .record = recordLines, .travels = false};
}

Expected<Joining, JobError> joinHashes(const Board& board, const Control& control)
{
    if (std::optional<JobError> error = whyIncomplete(board))
        return std::move(*error);
    if (board.tiling.hasLatticePassages())
        return JobError{JobError::Kind::NeedsSquares};
    Joining joining;
    const std::optional<Cell> hash = board.legend.find("#");
    for (int row = 0; hash && row < board.grid.rows() && !control.cancelled(); ++row)
        joining.marks += countOf(board.grid.row(row), *hash);
    if (control.cancelled())
        return JobError{JobError::Kind::Cancelled};
    return joining;
}

Highlights Joining::highlights(const Puzzle& puzzle, const Control& control) const
{
    return {.route = marks >= 2 ? std::optional(joiningLine(puzzle.board, control)) : std::nullopt};
}

Expected<Board, JobError> Joining::drawnOn(Board board, const std::string& /*mark*/, const Control& control) const
{
    if (marks < 2)
        return board;
    const std::optional<Cell> hash = board.legend.find("#");
    const std::optional<Cell> star = board.legend.add({"*", Role::Route});
    if (!star)
        return JobError{JobError::Kind::TooManySymbols};

    // The lines of one row run together into a single span, from the column where the line from above arrives.
    std::optional<Position> previous;
    forEachRowOfHashes(board.grid, *hash, control, [&, kept = *hash, drawn = *star](int row, int first, int last) {
        const Position from = previous.value_or(Position{row, first});
        for (int above = from.row + 1; above < row; ++above)
            board.grid.set({above, from.column}, *star);
        const Area span = Area::spanning({row, std::min(first, from.column)}, {row, std::max(last, from.column)});
        for (Cell& cell : board.grid.writableRow(row).subspan(span.left, span.right - span.left))
            cell = cell == kept ? kept : drawn;
        previous = {row, last};
    });
    if (control.cancelled())
        return JobError{JobError::Kind::Cancelled};
    followMarks(board);
    return board;
}

} // namespace gridwright
