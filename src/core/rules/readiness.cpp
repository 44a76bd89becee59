#include "core/rules/readiness.h"

namespace gridwright {

std::optional<JobError> whyIncomplete(const Board& board)
{
    std::vector<Position> missing = cellsWithRole(board.grid, board.legend, Role::Missing, 1);
    if (missing.empty())
        return std::nullopt;
    return JobError{JobError::Kind::MissingCell, std::move(missing)};
}

std::optional<JobError> whyNotSearchable(const Movement& movement, const Ends& ends)
{
    const Board& board = movement.puzzle().board;
    const std::vector<Position>& starts = ends.start.cells;
    if (std::optional<JobError> error = whyIncomplete(board))
        return error;
    if (movement.ruleError())
        return movement.ruleError();
    if (starts.empty())
        return JobError{JobError::Kind::NoStart};
    if (starts.size() > 1)
        return JobError{JobError::Kind::SeveralStarts, {starts[0], starts[1]}};
    if (ends.end.cells.empty() && movement.items().empty())
        return JobError{JobError::Kind::NoEnd, starts};
    if (const std::vector<Position>& portals = movement.unpairedPortals(); !portals.empty())
        return JobError{.kind = JobError::Kind::UnpairedPortal,
                        .at = {portals.front()},
                        .name = board.textAt(portals.front()),
                        .amount = static_cast<double>(portals.size())};
    if (const int unit = movement.rules().unit; unit > 1 && !movement.fits(starts[0]) && !board.isWall(starts[0]))
        return JobError{.kind = JobError::Kind::UnitDoesNotFit, .at = starts, .amount = static_cast<double>(unit)};
    return std::nullopt;
}

} // namespace gridwright
