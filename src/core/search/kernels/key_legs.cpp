// With few keys, a route is a few legs: from the start to a key, on to another, and so to an end. On each leg the doors
// are plain walls or plain floor, so the other kernels find it. The search here is over the keys that are held.

#include "core/search/kernels/kernels.h"
#include "core/search/reach.h"
#include "core/search/solve.h"

#include <list>
#include <map>
#include <set>

namespace gridwright {
namespace {

class KeyLegs {
public:
    KeyLegs(const Search& search, std::vector<Position> keys)
        : m_search(search), m_movement(search.movement()), m_stops(std::move(keys))
    {
        m_stops.insert(m_stops.begin(), search.start());
    }

    // A leg waits at a guess of its cost, and is only worked out if that guess comes first.
    Finding run()
    {
        const std::size_t anEnd = m_stops.size();
        std::set<Plan> plans{{0, 0, 0, m_movement.keyAt(m_search.start()), true}};
        std::set<std::pair<std::size_t, KeySet>> settled;
        while (!plans.empty() && !m_search.control().cancelled()) {
            Plan plan = plans.extract(plans.begin()).value();
            if (settled.contains({plan.stop, plan.keys}))
                continue;
            if (!plan.isWorkedOut) {
                const Plan& before = m_taken[plan.before];
                plan.leg = legOf(before.stop, plan.stop, before.keys);
                plan.isWorkedOut = true;
                plan.cost = plan.leg ? before.cost + plan.leg->cost : 0;
                plan.guess = plan.cost + guessToEnd(plan.stop);
                if (plan.leg)
                    plans.insert(plan);
                continue;
            }
            settled.insert({plan.stop, plan.keys});
            m_taken.push_back(plan);
            if (plan.stop == anEnd)
                return arrival();
            for (std::size_t next = 1; next <= anEnd; ++next) {
                const KeySet keys = next == anEnd ? 0 : plan.keys | m_movement.keyAt(m_stops[next]);
                if (next == anEnd || keys != plan.keys)
                    plans.insert({plan.cost + guessBetween(plan.stop, next) + guessToEnd(next), plan.cost, next, keys,
                                  false, m_taken.size() - 1});
            }
        }
        return std::nullopt;
    }

private:
    struct Leg {
        Route route;
        Position end;
        double cost = 0;
        KeySet foundWith = 0;
        KeySet needs = 0;
    };

    struct Plan {
        double guess = 0;
        double cost = 0;
        std::size_t stop = 0;
        KeySet keys = 0;
        bool isWorkedOut = false;
        std::size_t before = 0; ///< In m_taken.
        const Leg* leg = nullptr;

        bool operator<(const Plan& other) const
        {
            return std::tie(guess, other.isWorkedOut, stop, keys, before) <
                   std::tie(other.guess, isWorkedOut, other.stop, other.keys, other.before);
        }
    };

    double guessOf(Position gap) const
    {
        const int steps = m_search.inForce().has(Rule::Diagonals) ? std::max(std::abs(gap.row), std::abs(gap.column))
                                                                  : std::abs(gap.row) + std::abs(gap.column);
        return m_search.inForce().has(Rule::Costs) ? 0 : steps;
    }
    double guessToEnd(std::size_t stop) const
    {
        return stop < m_stops.size() ? guessOf(m_search.gapToEnds(m_stops[stop])) : 0;
    }
    double guessBetween(std::size_t from, std::size_t to) const
    {
        return to < m_stops.size() ? guessOf(m_stops[to] - m_stops[from]) : guessToEnd(from);
    }

    /// The puzzle in which the doors that these keys open are floor, and the others walls.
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

    /// Null if there is none. Every move can be taken back, so what the keys reach does not depend on where one stands.
    const Leg* legOf(std::size_t from, std::size_t to, KeySet keys)
    {
        std::list<Leg>& known = m_legs[{from, to}];
        for (const Leg& leg : known) {
            if ((keys & ~leg.foundWith) == 0 && (leg.needs & ~keys) == 0)
                return &leg;
        }
        const std::vector<Position> targets = to < m_stops.size() ? std::vector{m_stops[to]} : m_search.ends();
        auto [reached, isNew] = m_reached.try_emplace(keys);
        if (isNew) {
            const CellMask cells =
                joinedTo(openCells(puzzleWith(keys).board), {m_search.start()}, Joined::BySides, m_search.control());
            for (const Position stop : m_stops)
                reached->second.push_back(cells.contains(stop));
            reached->second.push_back(
                std::ranges::any_of(m_search.ends(), [&cells](Position end) { return cells.contains(end); }));
        }
        if (!reached->second[to])
            return nullptr;

        // First with every door open: a leg that needs few of them then serves many sets of keys.
        const KeySet held = known.empty() && m_movement.keyCount() > 2 ? ~KeySet{0} : keys;
        const Movement movement(puzzleWith(held));
        auto solution = Solver(movement).solve({{{m_stops[from]}}, {targets}}, {m_search.control().stop});
        if (!solution || !solution->found())
            return nullptr;
        Leg& leg = known.emplace_back(
            Leg{std::move(solution->route), solution->end, solution->cost, held, held == keys ? keys : 0});
        if (held == keys)
            return &leg;
        // A diagonal needs the cells beside it too.
        Position last = leg.route.start;
        const Grid& grid = m_movement.puzzle().board.grid;
        leg.route.forEachCell([&](Position at) {
            leg.needs |= m_movement.lockOf(grid.at(at)) | m_movement.lockOf(grid.at({at.row, last.column})) |
                         m_movement.lockOf(grid.at({last.row, at.column}));
            last = at;
        });
        return legOf(from, to, keys);
    }

    Arrival arrival() const
    {
        std::vector<const Leg*> legs;
        for (const Plan* plan = &m_taken.back(); plan->leg; plan = &m_taken[plan->before])
            legs.insert(legs.begin(), plan->leg);
        Arrival whole{{m_search.start()}, legs.back()->end};
        for (const Leg* leg : legs)
            whole.route.moves.insert(whole.route.moves.end(), leg->route.moves.begin(), leg->route.moves.end());
        return whole;
    }

    const Search& m_search;
    const Movement& m_movement;
    std::vector<Position> m_stops; ///< The start, and then each key.
    std::map<std::pair<std::size_t, std::size_t>, std::list<Leg>> m_legs;
    std::map<KeySet, std::vector<bool>> m_reached; ///< For each stop, and then for any end.
    std::vector<Plan> m_taken;
};

} // namespace

Attempt searchFromKeyToKey(const Search& search)
{
    // The legs grow with the square of the keys' cells.
    constexpr std::size_t mostKeyCells = 12;
    const Board& board = search.movement().puzzle().board;
    if (!search.inForce().has(Rule::Keys) || board.roleAt(search.start()) == Role::Door)
        return std::nullopt;
    std::vector<Position> keys = cellsWithRole(board.grid, board.legend, Role::Key, 4 * mostKeyCells);
    if (keys.size() == 4 * mostKeyCells)
        return std::nullopt;
    std::erase_if(keys, [&search](Position at) { return search.movement().keyAt(at) == 0; });
    return keys.size() > mostKeyCells ? std::nullopt : Attempt(std::in_place, KeyLegs(search, std::move(keys)).run());
}

} // namespace gridwright
