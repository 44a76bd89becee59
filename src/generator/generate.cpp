#include "generator/generate.h"

#include "generator/site.h"
#include "grid/cell_mask.h"
#include "grid/grid_limits.h"

#include <cmath>

namespace gridwright {

namespace {

struct Generator {
    std::string_view name;
    void (*carve)(Site&);
    bool carvesRooms = true;
};

constexpr std::array<Generator, 6> generators{{
    {"backtracker", carveByBacktracking},
    {"kruskal", carveByKruskal},
    {"prim", carveByPrim},
    {"wilson", carveByWilson},
    {"division", carveByDivision},
    {"caves", carveCaves, false},
}};

bool isDeadEnd(const Site& site, Position room)
{
    return std::count_if(Site::sides.begin(), Site::sides.end(),
                         [&](Position side) { return site.isOpen(room + side); }) == 1;
}

void braid(Site& site, double share)
{
    std::vector<Position> deadEnds;
    for (std::uint32_t number = 0; share > 0 && number < site.roomCount(); ++number) {
        if (isDeadEnd(site, site.room(number)))
            deadEnds.push_back(site.room(number));
    }
    std::int64_t wanted = std::llround(share * static_cast<double>(deadEnds.size()));
    while (wanted > 0 && !deadEnds.empty() && site.goesOn()) {
        const Position room = site.random.take(deadEnds);
        if (!isDeadEnd(site, room))
            continue;
        if (const auto side = site.randomSide(room, [&](Position door, Position) { return !site.isOpen(door); })) {
            wanted -= isDeadEnd(site, room + *side + *side) ? 2 : 1;
            site.open(room + *side);
        }
    }
}

/// Among equals, the first in reading order.
Position farthestFrom(Site& site, Position origin)
{
    CellMask seen(site.grid.size());
    seen.insert(origin);
    std::vector<Position> wave{origin};
    for (std::vector<Position> next;; wave.swap(next), next.clear()) {
        for (const Position at : wave) {
            for (const Position side : Site::sides) {
                if (site.isOpen(at + side) && !seen.contains(at + side) && site.goesOn()) {
                    seen.insert(at + side);
                    next.push_back(at + side);
                }
            }
        }
        if (next.empty())
            return *std::min_element(wave.begin(), wave.end());
    }
}

std::pair<Position, Position> placeEnds(Site& site, EndPlacement placement)
{
    if (placement == EndPlacement::Openings)
        return {{0, 1}, site.lastRoom() + Position{1, 0}};
    if (placement == EndPlacement::Corners)
        return {{1, 1}, site.lastRoom()};
    // In a tree, the cell farthest from any cell is one end of a longest route.
    const Position one = farthestFrom(site, {1, 1});
    const Position other = farthestFrom(site, one);
    return {std::min(one, other), std::max(one, other)};
}

} // namespace

std::vector<std::string> generatorNames()
{
    std::vector<std::string> names(generators.size());
    std::transform(generators.begin(), generators.end(), names.begin(),
                   [](const Generator& each) { return each.name; });
    return names;
}

bool carvesRooms(const std::string& algorithm)
{
    return std::any_of(generators.begin(), generators.end(),
                       [&](const Generator& each) { return each.name == algorithm && each.carvesRooms; });
}

Expected<Board, GenerateError> generate(const GenerateOptions& options, const Control& control)
{
    const auto* generator = std::find_if(generators.begin(), generators.end(),
                                         [&](const Generator& each) { return each.name == options.algorithm; });
    const GridSize size{options.size.width | 1, options.size.height | 1};
    if (generator == generators.end())
        return GenerateError::UnknownAlgorithm;
    if (std::min(size.width, size.height) < 3 || std::max(size.width, size.height) < 5)
        return GenerateError::TooSmall;
    if (!limits::allowsGrid(size.width, size.height))
        return GenerateError::TooLarge;

    Site site(size, options.seed, control);
    generator->carve(site);
    if (generator->carvesRooms)
        braid(site, options.braid);
    const auto [start, end] = placeEnds(site, options.ends);
    if (control.cancelled())
        return GenerateError::Cancelled;

    Board board{std::move(site.grid), {}, {{{start}}, {{end}}}};
    board.legend.add({" ", Role::Floor});
    board.legend.add({"#", Role::Wall});
    board.grid.set(start, *board.legend.add({"S", Role::Start}));
    board.grid.set(end, *board.legend.add({"E", Role::End}));
    return board;
}

} // namespace gridwright
