#include "core/generator/generate.h"

#include "core/analysis/route_measures.h"
#include "core/generator/any_shape.h"
#include "core/generator/carver.h"
#include "core/generator/drawn_line.h"
#include "core/generator/fitting.h"
#include "core/generator/lattice_maze.h"
#include "core/generator/lattice_site.h"
#include "core/generator/outline.h"
#include "core/grid/cell_mask.h"
#include "core/grid/grid_limits.h"
#include "core/search/reach.h"
#include "core/search/solve.h"

#include <cmath>

namespace gridwright {

namespace {

struct Generator {
    std::string_view name;
    void (*carve)(Carver&);
    void (*carveLattice)(LatticeCarver&) = nullptr; ///< It is null if the generator needs rows.
    bool carvesRooms = true;
    void (*decorate)(Board&, Random&) = nullptr;
};

constexpr std::array<Generator, 14> generators{{
    {"backtracker", carveByBacktracking<Carver>, carveByBacktracking<LatticeCarver>},
    {"kruskal", carveByKruskal, carveGraphByKruskal},
    {"prim", carveByPrim<Carver>, carveByPrim<LatticeCarver>},
    {"wilson", carveByWilson<Carver>, carveByWilson<LatticeCarver>},
    {"division", carveByDivision, carveGraphByDivision},
    {"eller", carveByEller},
    {"hunt-and-kill", carveByHunting<Carver>, carveByHunting<LatticeCarver>},
    {"sidewinder", carveBySidewinder},
    {"binary-tree", carveByBinaryTree<Carver>, carveByBinaryTree<LatticeCarver>},
    {"aldous-broder", carveByAldousBroder, carveGraphByAldousBroder},
    {"growing-tree", carveByGrowingTree<Carver>, carveByGrowingTree<LatticeCarver>},
    {.name = "caves", .carve = carveCaves, .carvesRooms = false},
    {.name = "dungeon", .carve = carveDungeon, .carvesRooms = false},
    {.name = "terrain", .carve = carveOpenField, .carvesRooms = false, .decorate = raiseHills},
}};

bool isDeadEnd(const Carver& carver, Position room)
{
    return std::count_if(Carver::sides.begin(), Carver::sides.end(),
                         [&](Position side) { return carver.isOpen(room + side); }) == 1;
}

void braid(Carver& carver, double share)
{
    if (share <= 0)
        return;
    std::vector<Position> deadEnds;
    for (std::uint32_t number = 0; number < carver.roomCount(); ++number) {
        if (isDeadEnd(carver, carver.room(number)))
            deadEnds.push_back(carver.room(number));
    }
    std::int64_t wanted = std::llround(share * static_cast<double>(deadEnds.size()));
    while (wanted > 0 && !deadEnds.empty() && carver.proceed()) {
        const Position room = carver.random.take(deadEnds);
        if (!isDeadEnd(carver, room))
            continue;
        if (const auto side = carver.randomWay(
                room, [&](Position way, Position next) { return !carver.isOpen(room + way) && carver.isOpen(next); })) {
            wanted -= isDeadEnd(carver, room + *side + *side) ? 2 : 1;
            carver.open(room + *side);
        }
    }
}

/// Returns the open cell that is farthest from `origin`. Of several, it returns the first in reading order.
Position farthestFrom(Carver& carver, Position origin)
{
    CellMask seen(carver.grid.size());
    seen.insert(origin);
    std::vector<Position> wave{origin};
    for (std::vector<Position> next;; wave.swap(next), next.clear()) {
        for (const Position at : wave) {
            for (const Position side : Carver::sides) {
                if (carver.isOpen(at + side) && !seen.contains(at + side) && carver.proceed()) {
                    seen.insert(at + side);
                    next.push_back(at + side);
                }
            }
        }
        if (next.empty())
            return *std::min_element(wave.begin(), wave.end());
    }
}

/// Returns the cell nearest to the middle of the grid among those that are joined to `origin`. In a maze of rooms, that
/// is a room.
Position middleReachedFrom(Carver& carver, Position origin, bool hasRooms)
{
    Board board{carver.grid};
    board.legend.add({" ", Role::Floor});
    board.legend.add({"#", Role::Wall});
    const auto rankOf = [size = carver.grid.size()](Position at) {
        const Position twice = at + at - Position{size.height - 1, size.width - 1};
        return std::int64_t{twice.row} * twice.row + std::int64_t{twice.column} * twice.column;
    };
    Position nearest = origin;
    joinedTo(openCells(board), {origin}, Joined::BySides, {}).forEach([&](Position at) {
        if ((!hasRooms || Tiling::rooms().isPlace(at)) && rankOf(at) < rankOf(nearest))
            nearest = at;
    });
    return nearest;
}

std::pair<Position, Position> placeEnds(Carver& carver, EndPlacement placement, const CellMask* footprint,
                                        bool hasRooms)
{
    const auto [first, last] = footprint ? outerRoomsOf(*footprint) : std::pair(Position{1, 1}, carver.lastRoom());
    if (placement == EndPlacement::Openings)
        return {first - Position{1, 0}, last + Position{1, 0}};
    if (placement == EndPlacement::Centre)
        return {first - Position{1, 0}, middleReachedFrom(carver, first, hasRooms)};
    if (placement == EndPlacement::Corners)
        return {first, last};
    // In a tree, the cell farthest from any cell is one end of a longest route.
    const Position one = farthestFrom(carver, first);
    const Position other = farthestFrom(carver, one);
    return {std::min(one, other), std::max(one, other)};
}

/// Options that have been validated.
struct Plan {
    const GenerateOptions& options;
    const Generator& generator;
    GridSize size;
    const CellMask* footprint = nullptr;
    const Board* latticeSite = nullptr;
};

std::pair<Position, Position> carve(Carver& carver, const Plan& plan)
{
    const DrawnLine* const line = plan.options.through.get();
    if (line && !fitsBetweenPosts(*line))
        growAroundLine(carver, line->cells);
    else
        plan.generator.carve(carver);
    if (line && fitsBetweenPosts(*line))
        rebuildTree(carver, nullptr, line->cells);
    if (line)
        return {line->cells.front(), line->cells.back()};

    if (plan.generator.carvesRooms) {
        if (plan.footprint)
            rebuildTree(carver, plan.footprint, {});
        braid(carver, plan.options.braid);
    } else if (plan.footprint) {
        confineFloor(carver, *plan.footprint);
    }
    return placeEnds(carver, plan.options.ends, plan.footprint, plan.generator.carvesRooms);
}

Board mazeOf(const Plan& plan, std::uint64_t seed, const Control& control, std::vector<Position>* opened = nullptr)
{
    if (plan.latticeSite)
        return latticeMazeOf(*plan.latticeSite, plan.generator.carveLattice, plan.options, seed, control, opened);
    Carver carver(plan.size, seed, control, opened);
    const auto [start, end] = carve(carver, plan);
    Board board{std::move(carver.grid), {}, {{{start}}, {{end}}}};
    board.legend.add({plan.generator.decorate ? "1" : " ", Role::Floor});
    board.legend.add({"#", Role::Wall});
    board.grid.set(start, *board.legend.add({"S", Role::Start}));
    board.grid.set(end, *board.legend.add({"E", Role::End}));
    if (plan.footprint && plan.footprint->count() < plan.size.cells()) {
        const Cell outside = *board.legend.add({std::string(outsideText), Role::Outside});
        CellMask::full(plan.size).without(*plan.footprint).forEach([&](Position at) { board.grid.set(at, outside); });
    }
    if (plan.generator.decorate)
        plan.generator.decorate(board, carver.random);
    return board;
}

struct Candidate {
    std::uint64_t seed = 0;
    std::int64_t score = 0;
    bool hasDetour = false; ///< Whether its route is longer than it would be without walls.
};

/// Limits a number of mazes by their total number of cells, so that fewer large mazes are generated than small ones.
struct MazeLimit {
    std::int64_t totalCells;
    std::int64_t least;
    std::int64_t most;

    std::int64_t mazesOf(GridSize size) const { return std::clamp(totalCells / size.cells(), least, most); }
};

constexpr MazeLimit candidateLimit{.totalCells = 2'000'000, .least = 3, .most = 40};
constexpr MazeLimit attemptLimit{.totalCells = 20'000'000, .least = 6, .most = 20'000};

/// Generates several mazes, and returns the seed of the one that best matches the wanted difficulty and length.
Expected<std::uint64_t, GenerateError> chooseSeed(const Plan& plan, const Control& control)
{
    const GenerateOptions& options = plan.options;
    const std::int64_t wanted = options.difficulty ? candidateLimit.mazesOf(plan.size) : 1;
    const std::int64_t mostTries = attemptLimit.mazesOf(plan.size);
    // The candidates' seeds are random. With consecutive ones, neighbouring seeds would often choose the same maze.
    Random seeds(options.seed);
    std::vector<Candidate> candidates;
    StepRange seen{INT64_MAX, 0};
    bool hasMatchedSteps = false;
    for (std::int64_t tries = 0; tries < mostTries && std::ssize(candidates) < wanted; ++tries) {
        const std::uint64_t high = seeds.below(UINT32_MAX);
        const std::uint64_t seed = high << 32 | seeds.below(UINT32_MAX);
        const Movement movement(mazeOf(plan, seed, {control.stop}));
        const auto solution = Solver(movement).solve(movement.puzzle().board.ends, {control.stop});
        const double share = std::max(static_cast<double>(tries) / static_cast<double>(mostTries),
                                      static_cast<double>(candidates.size()) / static_cast<double>(wanted));
        if (!control.proceed(share) || !solution)
            return GenerateError{GenerateError::Kind::Cancelled};
        const RouteMeasures measures = measuresOf(movement, solution->route, solution->end);
        seen = {std::min(seen.least, measures.steps), std::max(seen.most, measures.steps)};
        if (measures.steps < options.steps.least || measures.steps > options.steps.most)
            continue;
        hasMatchedSteps = true;
        const Position offset = solution->end - solution->route.start;
        const double leastSteps = movement.lattice()
                                      ? movement.lattice()->leastSteps(solution->route.start, solution->end)
                                      : std::abs(offset.row) + std::abs(offset.column);
        if (!options.difficulty || measures.choices > 0)
            candidates.push_back(
                {seed, measures.tenthsOfDifficulty(), static_cast<double>(measures.steps) > leastSteps});
    }
    if (candidates.empty())
        return GenerateError{hasMatchedSteps ? GenerateError::Kind::NoWrongTurn : GenerateError::Kind::NoSuchSteps,
                             {},
                             options.steps,
                             seen};

    constexpr int enoughWithDetours = 3;
    if (std::ranges::count_if(candidates, &Candidate::hasDetour) >= enoughWithDetours)
        std::erase_if(candidates, [](const Candidate& candidate) { return !candidate.hasDetour; });
    std::ranges::stable_sort(candidates, {}, &Candidate::score);
    constexpr std::array<std::size_t, 3> percentiles{10, 50, 100};
    return candidates[(candidates.size() - 1) *
                      percentiles[static_cast<int>(options.difficulty.value_or(Difficulty::Easy))] / 100]
        .seed;
}

Expected<Board, GenerateError> generateByPlan(const Plan& plan, const Control& control, std::vector<Position>* opened)
{
    const bool chooses = plan.options.difficulty || plan.options.steps != StepRange();
    const Expected<std::uint64_t, GenerateError> seed = chooses ? chooseSeed(plan, control) : plan.options.seed;
    if (!seed)
        return seed.error();
    Board board = mazeOf(plan, *seed, chooses ? Control{control.stop} : control, opened);
    if (control.cancelled())
        return GenerateError{GenerateError::Kind::Cancelled};
    return board;
}

Expected<Board, GenerateError> generateOnLattice(const GenerateOptions& options, const Generator& generator,
                                                 const Control& control, std::vector<Position>* opened)
{
    if (!generator.carveLattice)
        return GenerateError{.kind = GenerateError::Kind::NeedsRows, .name = options.algorithm};
    const auto site = latticeSiteOf(options);
    if (!site)
        return site.error();
    return generateByPlan(
        {.options = options, .generator = generator, .size = site->grid.size(), .latticeSite = &*site}, control,
        opened);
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

bool carvesLattices(const std::string& algorithm)
{
    return std::ranges::any_of(generators,
                               [&](const Generator& each) { return each.name == algorithm && each.carveLattice; });
}

GridSize sizeOf(const GenerateOptions& options)
{
    if (options.lattice)
        return options.size;
    const GridSize size = options.through ? options.through->size : options.mask ? options.mask->size() : options.size;
    return options.through && !fitsBetweenPosts(*options.through) ? size : GridSize{size.width | 1, size.height | 1};
}

Expected<Board, GenerateError> generateOnSite(const Board& site, const GenerateOptions& options, const Control& control)
{
    const auto* generator = std::ranges::find(generators, options.algorithm, &Generator::name);
    if (generator == generators.end() || !generator->carveLattice)
        return GenerateError{.kind = GenerateError::Kind::NeedsRows, .name = options.algorithm};
    return generateByPlan({.options = options, .generator = *generator, .size = site.grid.size(), .latticeSite = &site},
                          control, nullptr);
}

Expected<Board, GenerateError> generate(const GenerateOptions& options, const Control& control,
                                        std::vector<Position>* opened)
{
    const auto* generator = std::find_if(generators.begin(), generators.end(),
                                         [&](const Generator& each) { return each.name == options.algorithm; });
    using enum GenerateError::Kind;
    const DrawnLine* const line = options.through.get();
    const CellMask* const mask = line ? nullptr : options.mask.get();
    const GridSize size = sizeOf(options);
    if (generator == generators.end())
        return GenerateError{UnknownAlgorithm};
    if (options.lattice)
        return generateOnLattice(options, *generator, control, opened);
    if (!limits::allowsGrid(size.width, size.height))
        return GenerateError{TooLarge};
    const Expected<CellMask, GenerateError> footprint = mask ? footprintOf(*mask) : CellMask();
    if (!footprint)
        return footprint.error();
    if (std::min(size.width, size.height) < 3 || std::max(size.width, size.height) < 5)
        return GenerateError{TooSmall};
    if (line && !generator->carvesRooms)
        return GenerateError{KindHasLoops};

    return generateByPlan({options, *generator, size, mask ? &*footprint : nullptr}, control, opened);
}

} // namespace gridwright
