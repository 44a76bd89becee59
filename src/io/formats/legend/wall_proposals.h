#pragma once

#include "io/formats/legend/grid_sample.h"
#include "io/formats/legend/legend_draft.h"

namespace gridwright {

struct WallChoice {
    std::vector<Cell> walls; ///< The first is the one to draw with.
    bool hasCosts = false;
    Evidence evidence;
    bool hasSecondWall = false; ///< The last is a wall only because nothing else explains it.
};

/// The strength of Clues::unexplained for a symbol that so many of a grid's cells hold.
constexpr double weightOfUnexplained(std::int64_t count, std::int64_t cells)
{
    return Clues::unexplainedLeast + shareOf(count, cells);
}

/// Which of the open symbols may be walls, and whether the numbers may be costs, as far as the setup leaves that open.
/// There is always one answer.
std::vector<WallChoice> proposeWalls(const LegendDraft& draft, const Cells& cells, const Setup& setup,
                                     const GridSample& sample);

} // namespace gridwright
