#include "analysis/join.h"

#include "grid/drawing.h"
#include "rules/readiness.h"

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
            const auto last = std::find(cells.rbegin(), cells.rend(), hash).base() - 1;
            visit(row, static_cast<int>(first - cells.data()), static_cast<int>(last - cells.begin()));
        }
    }
}

} // namespace

Expected<Joining, JobError> joinHashes(Board board, const Control& control)
{
    if (std::optional<JobError> error = whyIncomplete(board))
        return std::move(*error);
    const std::optional<Cell> hash = board.legend.find("#");
    if (!hash)
        return Joining{std::move(board)};
    Legend legend = board.legend;
    const std::optional<Cell> star = legend.add({"*", Role::Route});
    if (!star)
        return JobError{JobError::Kind::TooManySymbols};

    // The lines of one row run together into a single span, from the column where the line from above arrives.
    std::int64_t marks = 0;
    std::optional<Position> previous;
    forEachRowOfHashes(board.grid, *hash, control, [&](int row, int first, int last) {
        const Position from = previous.value_or(Position{row, first});
        for (int above = from.row + 1; above < row; ++above)
            board.grid.set({above, from.column}, *star);
        const Area span = Area::spanning({row, std::min(first, from.column)}, {row, std::max(last, from.column)});
        int hashes = 0;
        for (Cell& cell : board.grid.writableRow(row).subspan(span.left, span.right - span.left)) {
            hashes += cell == *hash ? 1 : 0;
            cell = cell == *hash ? *hash : *star;
        }
        marks += hashes;
        previous = {row, last};
    });
    if (control.cancelled())
        return JobError{JobError::Kind::Cancelled};
    if (marks >= 2) {
        board.legend = std::move(legend);
        followMarks(board);
    }
    return Joining{std::move(board), marks};
}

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

} // namespace gridwright
