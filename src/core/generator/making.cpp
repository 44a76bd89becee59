#include "core/generator/making.h"

#include "core/grid/row_packer.h"

namespace gridwright {

Expected<Making, GenerateError> generateWatched(const GenerateOptions& options, const Control& control)
{
    std::vector<Position> opened;
    auto maze = generate(options, control, &opened);
    if (!maze)
        return maze.error();

    // A cell may have been opened twice, or closed again to fit a shape. The ends and bare ground were never opened.
    CellMask waiting = openCells(*maze);
    std::erase_if(opened, [&waiting](Position at) {
        const bool isNew = waiting.contains(at);
        waiting.remove(at);
        return !isNew;
    });
    waiting.forEach([&opened](Position at) { opened.push_back(at); });

    // One frame opens a room and its passage. The newest cells stand out, for about this share of the whole.
    constexpr std::size_t cellsPerFrame = 2;
    constexpr std::size_t highlightsInAll = 60;
    const std::size_t highlighted = std::max(opened.size() / highlightsInAll, cellsPerFrame);
    const auto trace = std::make_shared<SearchTrace>(maze->grid.size());
    for (std::size_t index = 0; index < opened.size(); ++index) {
        if (index % cellsPerFrame == 0)
            trace->tick();
        trace->discover(opened[index], 0);
        if (index >= highlighted)
            trace->visit(opened[index - highlighted]);
    }
    trace->tick();
    for (std::size_t index = opened.size() - std::min(highlighted, opened.size()); index < opened.size(); ++index)
        trace->visit(opened[index]);
    return Making{std::move(*maze), {.frames = static_cast<int>(trace->length()), .trace = trace, .isCarving = true}};
}

} // namespace gridwright
