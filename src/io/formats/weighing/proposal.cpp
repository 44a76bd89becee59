#include "io/formats/weighing/proposal.h"

namespace gridwright {

Setup Proposal::appliedTo(Setup setup) const
{
    const auto take = [](auto& field, const auto& chosen) {
        if (chosen != std::remove_cvref_t<decltype(chosen)>())
            field = chosen;
    };
    take(setup.format, choice.format);
    if (choice.part.lines || choice.part.maze > 0) {
        setup.part.maze = choice.part.maze;
        setup.part.lines = choice.part.lines;
    }
    take(setup.part.layers, choice.part.layers);
    take(setup.part.blankEdgesAreFloor, choice.part.blankEdgesAreFloor);
    take(setup.part.picture.hasLightWalls, choice.part.picture.hasLightWalls);
    take(setup.part.picture.threshold, choice.part.picture.threshold);
    take(setup.part.picture.corners, choice.part.picture.corners);
    take(setup.part.picture.ink, choice.part.picture.ink);
    take(setup.part.picture.cells, choice.part.picture.cells);
    take(setup.part.picture.page, choice.part.picture.page);
    take(setup.walls, choice.walls);
    take(setup.numbersAreCosts, choice.numbersAreCosts);
    take(setup.start, choice.start);
    take(setup.end, choice.end);
    return setup;
}

} // namespace gridwright
