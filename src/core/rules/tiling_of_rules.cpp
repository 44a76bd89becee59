#include "core/rules/tiling_of_rules.h"

#include "core/grid/lattice.h"

namespace gridwright {

Tiling tilingUnder(const Rules& rules, const Board& board)
{
    if (board.tiling.isRooms() || board.tiling.hasLatticePassages())
        return board.tiling;
    const bool isStaggered = areStaggered(rules.moves);
    if ((!isStaggered && rules.floors <= 1) || board.grid.rows() % rules.floors != 0)
        return {};
    const LatticePlan plan{.kind = rules.moves == Moves::Hex ? LatticeKind::Hex : LatticeKind::Square,
                           .rooms = {board.grid.columns(), board.grid.rows() / rules.floors},
                           .floors = rules.floors,
                           .hasPassages = false,
                           .stagger = isStaggered ? rules.stagger : Stagger::OddRows,
                           .hasDiamonds = rules.moves == Moves::Diamonds};
    if (board.tiling.lattice() && board.tiling.lattice()->plan() == plan)
        return board.tiling;
    return Lattice::isAllowed(plan) ? Tiling::of(plan) : Tiling();
}

std::optional<JobError> whyNoLatticeOfRules(const Puzzle& puzzle)
{
    const Rules& rules = puzzle.rules;
    if (puzzle.board.tiling.hasLatticePassages())
        return std::nullopt;
    if (puzzle.board.tiling.isRooms() && (areStaggered(rules.moves) || rules.floors > 1))
        return JobError{.kind = JobError::Kind::NeedsWholeCells,
                        .rule = rules.floors > 1 ? Rule::Floors : Rule::Hexagons};
    if (puzzle.board.grid.rows() % rules.floors != 0)
        return JobError{.kind = JobError::Kind::UnevenFloors, .amount = static_cast<double>(rules.floors)};
    return std::nullopt;
}

} // namespace gridwright
