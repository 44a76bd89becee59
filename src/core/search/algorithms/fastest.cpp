#include "core/grid/row_packer.h"
#include "core/search/algorithm.h"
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
        // On a smaller grid there is no wait to shorten.
        constexpr std::int64_t largeGrid = 1 << 17;
        CellMask open = openCells(search.board());
        preparation =
            search.size().cells() > largeGrid && isSpeckled(open)
                ? std::make_shared<Prepared>(SquareSearch(std::move(open), search.inForce().has(Rule::CutCorners)))
                : std::make_shared<Prepared>(std::in_place_type<JumpSearch>, open, search.inForce());
    }
    Prepared& prepared = *static_cast<Prepared*>(preparation.get());
    if (JumpSearch* const jumps = std::get_if<JumpSearch>(&prepared))
        return Attempt(std::in_place, jumps->run(search));
    if (Attempt attempt = std::get<SquareSearch>(prepared).run(search))
        return attempt;
    return Attempt(std::in_place, JumpSearch(openCells(search.board()), search.inForce()).run(search));
}

struct Kernel {
    RuleSet takes;
    Attempt (*run)(Search&, Preparation&);
};

/// In the order in which they are tried.
constexpr std::array<Kernel, 8> kernels{{
    // No diagonal fits between the posts of a lattice, unless it cuts their corners.
    {{Rule::Size, Rule::Diagonals, Rule::UnevenDiagonals, Rule::DiagonalCost},
     [](Search& search, Preparation&) { return searchLattice(search); }},
    {{Rule::Size}, [](Search& search, Preparation&) { return dashAcrossOpenGround(search); }},
    {{Rule::Size}, [](Search& search, Preparation&) { return Attempt(std::in_place, searchInTileWaves(search)); }},
    {jumpRules, searchWithEightMoves},
    {{Rule::Size, Rule::Costs}, [](Search& search, Preparation&) { return searchSmallCosts(search); }},
    {{Rule::Size, Rule::Costs, Rule::Diagonals, Rule::UnevenDiagonals, Rule::CutCorners, Rule::Squeeze},
     [](Search& search, Preparation&) { return searchDiagonalCosts(search); }},
    {{Rule::Keys, Rule::Costs, Rule::Diagonals, Rule::UnevenDiagonals, Rule::CutCorners},
     [](Search& search, Preparation&) { return searchFromKeyToKey(search); }},
    {RuleSet::allBut({Rule::Visit, Rule::Confined}),
     [](Search& search, Preparation&) { return searchStatesInBuckets(search); }},
}};

Finding runFastest(Search& search, Preparation& preparation)
{
    for (const Kernel& kernel : kernels) {
        if (search.isWatched() || search.tuning() != Tuning() || !search.inForce().isWithin(kernel.takes))
            continue;
        if (Attempt attempt = kernel.run(search, preparation))
            return std::move(*attempt);
    }
    const Algorithm& waves = *findAlgorithm("bfs");
    const bool suitsWaves = !search.tuning().changesEstimate() && !search.tuning().ties;
    return (suitsWaves && search.inForce().isWithin(waves.follows) ? waves : *findAlgorithm("astar"))
        .run(search, preparation);
}

} // namespace

Algorithm fastestExact()
{
    return {"auto", runFastest, RuleSet::allBut({}), true, false, Choices::Estimate};
}

Algorithm jumpPoints()
{
    return {"jps", jump, jumpRules, true};
}

} // namespace gridwright
