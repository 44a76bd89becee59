#pragma once

#include "core/search/method.h"
#include "core/search/search_trace.h"
#include "core/search/states.h"

#include <memory>

namespace gridwright {

/// A route and the end that it reaches.
struct Arrival {
    Route route;
    Position end;
};

/// Nothing if the search found no route, or was cancelled.
using Finding = std::optional<Arrival>;

/// What an algorithm has worked out about a puzzle, kept for the next search of it with other ends.
using Preparation = std::shared_ptr<void>;

/// One run of an algorithm. It holds the ends, the rules of movement and the trace. The traveller must fit at the
/// start.
class Search {
public:
    Search(const Movement& movement, Position start, const std::vector<Position>& ends, const Control& control,
           SearchTrace* trace, Tuning tuning = {});

    const Movement& movement() const { return m_movement; }
    RuleSet inForce() const { return m_movement.inForce(); }
    /// Its walls are all the cells where the traveller does not fit.
    const Board& board() const { return m_movement.clearanceBoard(); }
    GridSize size() const { return m_movement.size(); }
    StateSpace space() const
    {
        return StateSpace(size()).withHeadings(m_movement).withMemory(m_movement).withKeys(m_movement);
    }
    const Control& control() const { return m_control; }
    const Tuning& tuning() const { return m_tuning; }
    bool isWatched() const { return m_trace != nullptr; }

    Position start() const { return m_start; }
    State firstState() const { return m_movement.startAt(m_start); }
    /// The ends where the traveller fits, in reading order.
    const std::vector<Position>& ends() const { return m_ends; }
    /// The smallest rectangle that holds them.
    const Area& endArea() const { return m_endArea; }
    bool isEnd(Position at) const { return std::binary_search(m_ends.begin(), m_ends.end(), at); }
    /// Whether a route that has led to this state is complete, apart from any items.
    bool isGoal(const State& state) const { return isEnd(state.at) && m_movement.mayStop(state); }
    bool isOpen(Position at) const { return m_movement.fits(at); }

    /// As Movement::forEachMove(), in the order that the tuning asks for.
    template <typename Take>
    void forEachMove(const State& from, Take take) const
    {
        for (const Direction direction : m_directions) {
            if (const Move move = m_movement.tryMove(from, direction); move.refusal == Refusal::None)
                take(direction, move);
        }
    }

    /// For a search that takes no rule but size and the lattice: calls `take` with the Direction and the Position of
    /// each open side.
    template <typename Take>
    void forEachSide(Position from, Take take) const
    {
        if (m_movement.lattice()) {
            m_movement.forEachMove({from}, [&](Direction direction, const Move& move) { take(direction, move.to.at); });
            return;
        }
        for (const Direction direction : straightDirections) {
            if (const Position to = from + offsetOf(direction); isOpen(to))
                take(direction, to);
        }
    }

    /// How many rows and columns lie between the cell and endArea().
    Position gapToEnds(Position at) const
    {
        return {std::max({m_endArea.top - at.row, at.row - m_endArea.bottom + 1, 0}),
                std::max({m_endArea.left - at.column, at.column - m_endArea.right + 1, 0})};
    }
    /// The length of the way to an end if there were no walls and no portals.
    double distanceToEnds(Position at) const
    {
        if (m_movement.lattice())
            return distanceOnLattice(at);
        Position gap = gapToEnds(at);
        if (m_movement.rules().wraps) {
            gap = {std::min(gap.row, size().height - m_endArea.size().height + 1 - gap.row),
                   std::min(gap.column, size().width - m_endArea.size().width + 1 - gap.column)};
        }
        const double diagonal = inForce().has(Rule::Diagonals) ? std::min(m_movement.rules().diagonalCost, 2.0) : 2;
        const auto [shorter, longer] = std::minmax(gap.row, gap.column);
        // Where diagonals are the cheaper moves, a zigzag is the shortest line.
        return diagonal < 1 ? diagonal * longer : longer + (diagonal - 1) * shorter;
    }
    /// A factor that keeps distanceToEnds() from ever exceeding the cost that is left.
    double safeWeight() const;
    /// The tuning's heuristic, or distanceToEnds() if it has none.
    double estimate(Position at) const;
    /// The factor by which A* multiplies estimate().
    double estimateWeight() const { return m_tuning.weight * (m_tuning.heuristic ? 1 : safeWeight()); }
    /// Whether the weighted estimate can exceed the cost that is left.
    bool mayOverestimate() const;

    void discover(Position at, double distance)
    {
        if (m_trace)
            m_trace->discover(at, distance);
    }
    void discover(Position at, double distance, const Priority& priority)
    {
        if (m_trace)
            m_trace->discover(at, distance, priority);
    }
    void scan(Position from, Position to)
    {
        if (m_trace)
            m_trace->scan(from, to);
    }
    /// Records that a cell is expanded. Returns false once the search should stop. `effort` is the work since the last
    /// call, where 1 is the work of a visit in a plain search.
    bool visit(Position at, std::int64_t effort = 1)
    {
        if (m_trace) {
            m_trace->tick();
            m_trace->visit(at);
        }
        constexpr std::int64_t visitsBetweenReports = 1 << 14;
        ++m_visited;
        if (!spend(effort))
            return false;
        return m_visited % visitsBetweenReports != 0 ||
               m_control.proceed(std::min(static_cast<double>(m_visited) / static_cast<double>(size().cells()), 1.0));
    }
    /// The same for a kernel that counts no visits, and reports its own progress.
    bool spend(std::int64_t effort)
    {
        return m_effortBeforeFlood <= 0 || (m_effortBeforeFlood -= effort) > 0 || canReachAnEnd();
    }
    /// If a search of a large grid takes long and nobody watches it, a flood will check once whether any end can be
    /// reached. If none can, visit() and spend() return false.
    void enableReachabilityCheck();
    /// Says that the search stops although there may be a route.
    void giveUp() { m_hasGivenUp = true; }
    bool hasGivenUp() const { return m_hasGivenUp; }
    std::int64_t visited() const { return m_visited; }

    /// For an algorithm that runs many searches, and shows only those that make up its route.
    SearchTrace* exchangeTrace(SearchTrace* trace) { return std::exchange(m_trace, trace); }

private:
    /// Asks a flood, which is far quicker than a search.
    bool canReachAnEnd() const;
    double distanceOnLattice(Position at) const;

    const Movement& m_movement;
    const Control& m_control;
    SearchTrace* m_trace;
    Tuning m_tuning;
    std::vector<Direction> m_directions;
    Position m_start;
    std::vector<Position> m_ends;
    Area m_endArea;
    std::int64_t m_visited = 0;
    std::int64_t m_effortBeforeFlood = 0; ///< If it is 0 or less, no flood will run.
    bool m_hasGivenUp = false;
};

} // namespace gridwright
