#include "io/formats/weighing/proposal.h"

namespace gridwright {

Setup Proposal::appliedTo(Setup setup) const
{
    const auto take = [](auto& field, const auto& chosen) {
        if (chosen != std::remove_cvref_t<decltype(chosen)>())
            field = chosen;
    };
    take(setup.format, choice.format);
    if (choice.part.lines || choice.part.maze > 0)
        setup.part = {choice.part.maze, choice.part.lines, setup.part.blankEdgesAreFloor};
    take(setup.part.blankEdgesAreFloor, choice.part.blankEdgesAreFloor);
    take(setup.part.picture.hasLightWalls, choice.part.picture.hasLightWalls);
    take(setup.walls, choice.walls);
    take(setup.numbersAreCosts, choice.numbersAreCosts);
    take(setup.start, choice.start);
    take(setup.end, choice.end);
    return setup;
}

} // namespace gridwright
