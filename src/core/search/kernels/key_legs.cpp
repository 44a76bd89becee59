// Among keys and doors, a route is a chain of legs: from the start to a key, on to another key, and so to an end.
//
//     S ---leg---> a ---leg---> b ---leg---> E
//       A, B shut     A open       A, B open
//
// On each leg, every door is plain wall or plain floor, so the other kernels can find it. The search here is an A* over
// stops (the start, the keys and the end) and the sets of keys that are held.

#include "core/search/kernels/kernels.h"
#include "core/search/reach.h"
#include "core/search/solve.h"

#include <deque>
#include <limits>
#include <list>
#include <queue>
#include <unordered_map>

namespace gridwright {
namespace {

constexpr double noLeg = std::numeric_limits<double>::infinity();
constexpr KeySet everyKey = ~KeySet{0} >> 1; ///< The highest bit is the lock of a door that no key opens.

/// Finds the legs between stops, and remembers them. Stop 0 is the start, and the last stop stands for all the ends.
class LegFinder {
public:
    struct Leg {
        Route route;
        Position end;
        double cost = 0;
        KeySet foundWith = 0; ///< It is a cheapest leg with these keys, and so with any fewer that include `needs`.
        KeySet needs = 0;
        KeySet collects = 0;
    };

    LegFinder(const Search& search, std::vector<Position> keys)
        : m_search(search), m_movement(search.movement()), m_stops(std::move(keys))
    {
        m_stops.insert(m_stops.begin(), search.start());
        m_legs.resize(m_stops.size() * (endStop() + 1));
    }

    std::size_t endStop() const { return m_stops.size(); }
    Position cellOf(std::size_t stop) const { return m_stops[stop]; }
    KeySet keyAt(std::size_t stop) const { return stop == endStop() ? 0 : m_movement.keyAt(m_stops[stop]); }

    /// Every move can be taken back, so what some keys let the traveller reach does not depend on where it stands.
    bool canReach(std::size_t stop, KeySet keys)
    {
        const auto [known, isNew] = m_reachedStops.try_emplace(keys);
        if (isNew) {
            const CellMask cells =
                joinedTo(openCells(puzzleWith(keys).board), {m_search.start()}, Joined::BySides, m_search.control());
            for (std::size_t each = 0; each < endStop(); ++each)
                known->second |= std::uint64_t{cells.contains(m_stops[each])} << each;
            if (std::ranges::any_of(m_search.ends(), [&cells](Position end) { return cells.contains(end); }))
                known->second |= std::uint64_t{1} << endStop();
        }
        return (known->second >> stop & 1) != 0;
    }

    /// A cheapest leg with these keys, or null if there is none.
    const Leg* find(std::size_t from, std::size_t to, KeySet keys)
    {
        std::list<Leg>& known = m_legs[from * (endStop() + 1) + to];
        const auto isUsable = [keys](const Leg& leg) {
            return (keys & ~leg.foundWith) == 0 && (leg.needs & ~keys) == 0;
        };
        if (const auto leg = std::ranges::find_if(known, isUsable); leg != known.end())
            return &*leg;
        if (!canReach(to, keys))
            return nullptr;
        // The leg with every door open often needs few of them, and then it serves many sets of keys.
        if (known.empty() && m_movement.keyCount() > 2 && addLeg(known, from, to, everyKey) && isUsable(known.back()))
            return &known.back();
        return addLeg(known, from, to, keys) ? &known.back() : nullptr;
    }

private:
    /// The puzzle in which the doors that these keys open are floor, and the others are walls.
    Puzzle puzzleWith(KeySet keys) const
    {
        Puzzle puzzle = m_movement.puzzle();
        for (int index = 0; index < puzzle.board.legend.size(); ++index) {
            const auto cell = static_cast<Cell>(index);
            if (isRuleRole(puzzle.board.legend.role(cell)))
                puzzle.board.legend.setRole(cell, (m_movement.lockOf(cell) & ~keys) != 0 ? Role::Wall : Role::Floor);
        }
        puzzle.rules.countsStart = false;
        return puzzle;
    }

    bool addLeg(std::list<Leg>& known, std::size_t from, std::size_t to, KeySet keys) const
    {
        const std::vector<Position> targets = to == endStop() ? m_search.ends() : std::vector{m_stops[to]};
        const Movement movement(puzzleWith(keys));
        auto solution = Solver(movement).solve({{{m_stops[from]}}, {targets}}, {m_search.control().stop});
        if (!solution || !solution->found())
            return false;
        Leg leg{.route = std::move(solution->route), .end = solution->end, .cost = solution->cost, .foundWith = keys};
        Position last = leg.route.start;
        const Grid& grid = m_movement.puzzle().board.grid;
        leg.route.forEachCell([&](Position at) {
            // A diagonal also needs the two cells beside it. If it may cut a corner, one of them can stay shut.
            const KeySet beside =
                m_movement.lockOf(grid.at({at.row, last.column})) | m_movement.lockOf(grid.at({last.row, at.column}));
            leg.needs |= m_movement.lockOf(grid.at(at)) | (beside & keys);
            leg.collects |= m_movement.keyAt(at);
            last = at;
        });
        known.push_back(std::move(leg));
        return true;
    }

    const Search& m_search;
    const Movement& m_movement;
    std::vector<Position> m_stops;
    std::vector<std::list<Leg>> m_legs;
    std::unordered_map<KeySet, std::uint64_t> m_reachedStops; ///< A bit for each stop.
};

/// Lower bounds on costs, which guide the search. With few keys they come from the distances on an empty grid. With
/// many, it pays to find all legs with every door open, and the keys without which no end can be reached.
class LegEstimates {
public:
    LegEstimates(const Search& search, LegFinder& legs) : m_legs(legs), m_count(legs.endStop() + 1)
    {
        constexpr std::size_t manyStops = 8;
        const bool isWorthSearching = legs.endStop() > manyStops;
        for (std::size_t from = 0; from < legs.endStop(); ++from) {
            for (std::size_t to = 0; to < m_count; ++to)
                m_between.push_back(isWorthSearching ? costWithOpenDoors(from, to) : distance(search, from, to));
        }
        if (!isWorthSearching)
            return;
        for (std::size_t stop = 1; stop < legs.endStop(); ++stop) {
            if (isOnlyCellOfItsKey(stop) && !legs.canReach(legs.endStop(), everyKey & ~legs.keyAt(stop)))
                m_neededStops.push_back(stop);
        }
    }

    double between(std::size_t from, std::size_t to) const { return m_between[from * m_count + to]; }

    /// The rest of a route must get to one of the needed keys that it lacks, and then join all of them and an end.
    double toEnd(std::size_t from, KeySet held)
    {
        if (from == m_legs.endStop())
            return 0;
        double toNearest = noLeg;
        KeySet lacking = 0;
        for (const std::size_t stop : m_neededStops) {
            if ((m_legs.keyAt(stop) & held) == 0) {
                toNearest = std::min(toNearest, between(from, stop));
                lacking |= m_legs.keyAt(stop);
            }
        }
        if (lacking == 0)
            return between(from, m_legs.endStop());
        const auto [tree, isNew] = m_treeCosts.try_emplace(lacking);
        if (isNew)
            tree->second = spanningTreeCost(lacking);
        return toNearest + tree->second;
    }

private:
    double costWithOpenDoors(std::size_t from, std::size_t to)
    {
        if (from == to || to == 0)
            return 0;
        if (!m_legs.canReach(from, everyKey))
            return noLeg;
        const LegFinder::Leg* const leg = m_legs.find(from, to, everyKey);
        return leg ? leg->cost : noLeg;
    }

    double distance(const Search& search, std::size_t from, std::size_t to) const
    {
        if (search.inForce().has(Rule::Costs))
            return 0;
        const Position cell = m_legs.cellOf(from);
        const Position gap = to == m_legs.endStop() ? search.gapToEnds(cell) : m_legs.cellOf(to) - cell;
        if (search.inForce().has(Rule::Diagonals))
            return std::max(std::abs(gap.row), std::abs(gap.column));
        return std::abs(gap.row) + std::abs(gap.column);
    }

    bool isOnlyCellOfItsKey(std::size_t stop) const
    {
        for (std::size_t other = 1; other < m_legs.endStop(); ++other) {
            if (other != stop && m_legs.keyAt(other) == m_legs.keyAt(stop))
                return false;
        }
        return true;
    }

    /// Prim's algorithm, over the end and the needed stops that hold these keys.
    double spanningTreeCost(KeySet keys) const
    {
        std::vector<std::pair<double, std::size_t>> outside;
        for (const std::size_t stop : m_neededStops) {
            if ((m_legs.keyAt(stop) & keys) != 0)
                outside.emplace_back(between(stop, m_legs.endStop()), stop);
        }
        double total = 0;
        while (!outside.empty()) {
            const auto nearest = std::ranges::min_element(outside);
            const std::size_t joined = nearest->second;
            total += nearest->first;
            outside.erase(nearest);
            for (auto& [cost, stop] : outside)
                cost = std::min({cost, between(stop, joined), between(joined, stop)});
        }
        return total;
    }

    LegFinder& m_legs;
    std::size_t m_count;
    std::vector<double> m_between;
    std::vector<std::size_t> m_neededStops;
    std::unordered_map<KeySet, double> m_treeCosts;
};

class KeySearch {
public:
    KeySearch(const Search& search, std::vector<Position> keys)
        : m_search(search), m_legs(search, std::move(keys)), m_estimates(search, m_legs),
          m_bestCosts(m_legs.endStop() + 1)
    {
    }

    /// A plan waits with an estimate for its last leg. That leg is searched only if the plan comes first.
    Attempt run()
    {
        constexpr std::size_t plansBetweenChecks = 1 << 16;
        constexpr double bytesPerPlan = 4 * sizeof(Plan);
        m_plans.push({.keys = m_legs.keyAt(0), .hasLeg = true});
        for (std::size_t turn = 1; !m_plans.empty() && !m_search.control().cancelled(); ++turn) {
            if (turn % plansBetweenChecks == 0 &&
                whyNoRoomFor(static_cast<double>(m_plans.size() + m_expanded.size()) * bytesPerPlan, Rule::Keys))
                return std::nullopt;
            const Plan plan = m_plans.top();
            m_plans.pop();
            if (!plan.hasLeg) {
                findLegOf(plan);
            } else if (plan.stop == m_legs.endStop()) {
                return Finding(arrivalOf(plan));
            } else if (!plan.leg || m_bestCosts[plan.stop].at(plan.keys) == plan.cost) {
                expand(plan);
            }
        }
        return Finding();
    }

private:
    /// A way to a stop.
    struct Plan {
        double priority = 0;
        double cost = 0;
        std::size_t stop = 0;
        KeySet keys = 0;
        bool hasLeg = false;
        std::size_t before = 0; ///< The place in m_expanded of the plan that this one continues.
        const LegFinder::Leg* leg = nullptr;

        /// The queue gives out the greatest: the lowest priority, and among equals the plan that has come farthest.
        bool operator<(const Plan& other) const
        {
            return std::tie(other.priority, hasLeg, cost, other.stop, other.keys, other.before) <
                   std::tie(priority, other.hasLeg, other.cost, stop, keys, before);
        }
    };

    bool isKnownAsCheap(const Plan& plan) const
    {
        const auto known = m_bestCosts[plan.stop].find(plan.keys);
        return known != m_bestCosts[plan.stop].end() && known->second <= plan.cost;
    }

    void queue(Plan plan)
    {
        plan.priority = plan.cost + m_estimates.toEnd(plan.stop, plan.keys);
        if (plan.priority < noLeg)
            m_plans.push(plan);
    }

    void expand(const Plan& plan)
    {
        m_expanded.push_back(plan);
        for (std::size_t stop = 1; stop <= m_legs.endStop(); ++stop) {
            const Plan next{.cost = plan.cost + m_estimates.between(plan.stop, stop),
                            .stop = stop,
                            .keys = plan.keys | m_legs.keyAt(stop),
                            .before = m_expanded.size() - 1};
            if ((stop == m_legs.endStop() || next.keys != plan.keys) && !isKnownAsCheap(next))
                queue(next);
        }
    }

    void findLegOf(Plan plan)
    {
        if (isKnownAsCheap(plan))
            return;
        const Plan& before = m_expanded[plan.before];
        plan.leg = m_legs.find(before.stop, plan.stop, before.keys);
        if (!plan.leg)
            return;
        plan.hasLeg = true;
        plan.cost = before.cost + plan.leg->cost;
        plan.keys |= plan.leg->collects;
        if (isKnownAsCheap(plan))
            return;
        m_bestCosts[plan.stop][plan.keys] = plan.cost;
        queue(plan);
    }

    Arrival arrivalOf(const Plan& last) const
    {
        std::vector<const LegFinder::Leg*> legs;
        for (const Plan* plan = &last; plan->leg; plan = &m_expanded[plan->before])
            legs.insert(legs.begin(), plan->leg);
        Arrival whole{{m_search.start()}, legs.back()->end};
        for (const LegFinder::Leg* leg : legs)
            whole.route.moves.insert(whole.route.moves.end(), leg->route.moves.begin(), leg->route.moves.end());
        return whole;
    }

    const Search& m_search;
    LegFinder m_legs;
    LegEstimates m_estimates;
    std::vector<std::unordered_map<KeySet, double>> m_bestCosts; ///< For each stop.
    std::priority_queue<Plan> m_plans;
    std::deque<Plan> m_expanded;
};

} // namespace

Attempt searchFromKeyToKey(const Search& search)
{
    // The number of legs grows with the square of the keys' cells. With many cells of a few keys, a search over all
    // states is quicker.
    constexpr std::size_t fewKeyCells = 12;
    constexpr std::size_t mostKeyCells = 60;
    const Movement& movement = search.movement();
    const Board& board = movement.puzzle().board;
    if (!search.inForce().has(Rule::Keys) || board.roleAt(search.start()) == Role::Door)
        return std::nullopt;
    std::vector<Position> keys = cellsWithRole(board.grid, board.legend, Role::Key, 4 * mostKeyCells);
    if (keys.size() == 4 * mostKeyCells)
        return std::nullopt;
    std::erase_if(keys, [&movement](Position at) { return movement.keyAt(at) == 0; });
    if (keys.size() >
        std::clamp<std::size_t>(2 * static_cast<std::size_t>(movement.keyCount()), fewKeyCells, mostKeyCells))
        return std::nullopt;
    return KeySearch(search, std::move(keys)).run();
}

} // namespace gridwright
