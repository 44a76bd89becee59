#pragma once

#include "io/formats/legend/grid_sample.h"
#include "io/formats/legend/legend_draft.h"

namespace gridwright {

/// One answer to which symbols are walls, and whether the numbers are costs.
struct WallChoice {
    std::vector<Cell> walls; ///< The editor draws with the first.
    bool hasCosts = false;
    Evidence evidence;
    bool hasSecondWall = false; ///< The last of `walls` is a wall only because nothing else explains it.
    bool secondWallMayBeItems = false;
};

/// The strength of Clues::unexplained for a symbol that fills `count` of the grid's cells.
constexpr double weightOfUnexplained(std::int64_t count, std::int64_t cells)
{
    return Clues::unexplainedLeast + shareOf(count, cells);
}

/// Returns the choices of walls and costs that the setup allows. The list is never empty.
std::vector<WallChoice> proposeWalls(const LegendDraft& draft, const Cells& cells, const Setup& setup,
                                     const GridSample& sample);

} // namespace gridwright
