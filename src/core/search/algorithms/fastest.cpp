#include "core/grid/row_packer.h"
#include "core/search/algorithm.h"
#include "core/search/kernels/any_angle_search.h"
#include "core/search/kernels/jump_search.h"
#include "core/search/kernels/kernels.h"
#include "core/search/kernels/square_search.h"

#include <variant>

// The tuned kernels, each with the rules that it can take.

namespace gridwright {

namespace {

constexpr RuleSet jumpRules{Rule::Size, Rule::Diagonals, Rule::UnevenDiagonals, Rule::CutCorners};

Finding jump(Search& search, Preparation& preparation)
{
    if (!preparation)
        preparation = std::make_shared<JumpSearch>(openCells(search.board()), search.inForce());
    return static_cast<JumpSearch*>(preparation.get())->run(search);
}

Attempt searchWithEightMoves(Search& search, Preparation& preparation)
{
    using Prepared = std::variant<SquareSearch, JumpSearch>;
    if (!preparation) {
        // Jump point search is quick enough on any smaller grid.
        constexpr std::int64_t largeGrid = 1 << 17;
        CellMask open = openCells(search.board());
        const bool cutsCorners = search.inForce().has(Rule::CutCorners);
        if (search.size().cells() > largeGrid && isSpeckled(open))
            preparation = std::make_shared<Prepared>(SquareSearch(std::move(open), cutsCorners));
        else
            preparation = std::make_shared<Prepared>(std::in_place_type<JumpSearch>, open, search.inForce());
    }
    Prepared& prepared = *static_cast<Prepared*>(preparation.get());
    if (JumpSearch* const jumps = std::get_if<JumpSearch>(&prepared))
        return Attempt(std::in_place, jumps->run(search));
    if (Attempt attempt = std::get<SquareSearch>(prepared).run(search))
        return attempt;
    return Attempt(std::in_place, JumpSearch(openCells(search.board()), search.inForce()).run(search));
}

/// Adapts a kernel that keeps nothing from one search to the next.
template <auto Run>
Attempt unprepared(Search& search, Preparation& /*preparation*/)
{
    if constexpr (std::is_same_v<decltype(Run(search)), Finding>)
        return Attempt(std::in_place, Run(search));
    else
        return Run(search);
}

struct Kernel {
    RuleSet follows; ///< A kernel has moves of its own, so it lists each rule by name.
    Attempt (*run)(Search&, Preparation&) = nullptr;
    bool needsTableOfStates = false; ///< Its memory grows with each key, heading and memory of a rule.
};

/// In the order in which they are tried.
constexpr std::array kernels{
    // No diagonal fits between two posts, unless it cuts their corners.
    Kernel{.follows = {Rule::Size, Rule::Diagonals, Rule::UnevenDiagonals, Rule::DiagonalCost},
           .run = unprepared<searchBetweenPosts>},
    Kernel{.follows = {Rule::Size, Rule::Climb}, .run = unprepared<searchOpenFloor>},
    Kernel{.follows = {Rule::Size}, .run = unprepared<searchInTileWaves>},
    Kernel{.follows = jumpRules, .run = searchWithEightMoves},
    Kernel{.follows = {Rule::Size, Rule::Costs}, .run = unprepared<searchSmallCosts>},
    Kernel{
        .follows = {Rule::Size, Rule::Costs, Rule::Diagonals, Rule::UnevenDiagonals, Rule::CutCorners, Rule::Squeeze},
        .run = unprepared<searchDiagonalCosts>},
    Kernel{.follows = {Rule::Keys, Rule::Costs, Rule::Diagonals, Rule::UnevenDiagonals, Rule::CutCorners},
           .run = unprepared<searchFromKeyToKey>},
    Kernel{.follows = {Rule::Costs, Rule::UnevenDiagonals, Rule::Diagonals, Rule::DiagonalCost, Rule::CutCorners,
                       Rule::Squeeze, Rule::RightDown, Rule::Turns, Rule::Size, Rule::Keys, Rule::Portals, Rule::Arrows,
                       Rule::Wrap},
           .run = unprepared<searchStatesInBuckets>,
           .needsTableOfStates = true},
    Kernel{.follows = {Rule::Slide, Rule::FewestSlides}, .run = unprepared<searchSlides>},
    Kernel{.follows = {Rule::Climb}, .run = unprepared<searchByStepTable>},
    Kernel{.follows = {Rule::Hexagons, Rule::Floors, Rule::Lattice}, .run = unprepared<searchRoomsOfLattice>},
    Kernel{.follows = {Rule::Break}, .run = unprepared<searchThroughWalls>},
};

Attempt tryKernel(const Kernel& kernel, Search& search, Preparation& preparation)
{
    if (search.isWatched() || search.tuning() != Tuning() || !search.inForce().isWithin(kernel.follows))
        return std::nullopt;
    return kernel.run(search, preparation);
}

Finding runFastest(Search& search, Preparation& preparation)
{
    // No plain algorithm can stand in for this kernel, so it also runs when it is watched.
    if (search.inForce().has(Rule::AnyAngle))
        return searchAtAnyAngle(search, preparation);
    for (const Kernel& kernel : kernels) {
        if (Attempt attempt = tryKernel(kernel, search, preparation))
            return std::move(*attempt);
    }
    const Algorithm& breadthFirst = *findAlgorithm("bfs");
    const bool isTunedForAStar = search.tuning().changesEstimate() || search.tuning().ties;
    if (!isTunedForAStar && search.inForce().isWithin(breadthFirst.follows))
        return breadthFirst.run(search, preparation);
    return findAlgorithm("astar")->run(search, preparation);
}

Attempt runSmallKernels(Search& search, Preparation& preparation)
{
    if (search.inForce().has(Rule::AnyAngle))
        return Attempt(std::in_place, searchAtAnyAngle(search, preparation));
    for (const Kernel& kernel : kernels) {
        if (kernel.needsTableOfStates)
            continue;
        if (Attempt attempt = tryKernel(kernel, search, preparation))
            return attempt;
    }
    return std::nullopt;
}

} // namespace

Algorithm fastestExact()
{
    return {.name = "auto",
            .run = runFastest,
            .follows = rulesThatAre(Property::DecidedByMoves) | RuleSet{Rule::Visit, Rule::AnyAngle},
            .isExact = true,
            .choices = Choices::Estimate,
            .runInLessMemory = runSmallKernels};
}

Algorithm jumpPoints()
{
    return {.name = "jps", .run = jump, .follows = jumpRules, .isExact = true};
}

} // namespace gridwright
