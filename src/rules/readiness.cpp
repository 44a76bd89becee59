#include "rules/readiness.h"

namespace gridwright {

std::optional<JobError> whyIncomplete(const Board& board)
{
    std::vector<Position> missing = cellsWithRole(board.grid, board.legend, Role::Missing, 1);
    if (missing.empty())
        return std::nullopt;
    return JobError{JobError::Kind::MissingCell, std::move(missing)};
}

std::optional<JobError> whyNotSearchable(const Board& board, const Ends& ends)
{
    const std::vector<Position>& starts = ends.start.cells;
    if (std::optional<JobError> error = whyIncomplete(board))
        return error;
    if (starts.empty())
        return JobError{JobError::Kind::NoStart};
    if (starts.size() > 1)
        return JobError{JobError::Kind::SeveralStarts, {starts[0], starts[1]}};
    if (ends.end.cells.empty())
        return JobError{JobError::Kind::NoEnd, starts};
    return std::nullopt;
}

} // namespace gridwright
