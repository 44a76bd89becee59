#pragma once

// A* for eight moves whose nodes are whole squares of 32x32 cells. It suits large maps with many small obstacles, where
// jumps are short. Neighbouring squares overlap by one line of cells:
//
//     column 0       31      62
//            +-------+-------+
//            |   A   e   B   |      e  the edge that belongs to both A and B
//            +-------+-------+
//
// Expanding A copies its four edges in, relaxes all of its cells (Square::settle), and copies the edges out. If that
// improves a cell of e, B is queued, even if it has been expanded before.

#include "core/search/kernels/kernels.h"
#include "core/search/kernels/square.h"

#include <queue>
#include <tuple>

namespace gridwright {

/// Whether the map is mostly open, but has so many small obstacles that jump point search gains little.
bool isSpeckled(const CellMask& open);

/// Runs any number of searches on one map.
class SquareSearch {
public:
    SquareSearch(CellMask open, bool cutCorners);

    /// Gives up if the route is too long for a Budget to measure exactly.
    Attempt run(Search& search);

private:
    /// An upper bound on the budget that can remain at an end. The highest is expanded first.
    using Priority = Budget;
    static constexpr Priority notQueued = INT32_MIN;
    struct Candidate {
        Priority priority;
        Budget spent; ///< Breaks ties in favour of the square that is farthest from the start.
        Position place;

        bool operator<(const Candidate& other) const
        {
            return std::tie(priority, spent, place) < std::tie(other.priority, other.spent, other.place);
        }
    };
    struct SquareState {
        Priority priority = notQueued; ///< The priority of its current entry in the queue.
        Square* square = nullptr;      ///< Null until the square is first needed.
        Square::Changes changes;
    };
    /// One edge of a square, and the Position of its first cell in that square.
    struct Edge {
        Square::Line& budgets;
        Position first;
        Position step;
    };

    // A place is the row and the column of a square.
    SquareState& stateAt(Position place) { return m_states[place.row * m_places.width + place.column]; }
    Edge edgeOf(Position place, Direction side);
    Square& squareAt(Position place);
    /// Returns the best budget that any of the overlapping squares has for the cell.
    Budget budgetAt(Position at);
    /// Queues a square, given the improved budgets along one of its edges. `first` is the edge's first cell, in the
    /// coordinates of the grid.
    void enqueue(Position place, const Square::Line& budgets, Position first, Position step);
    void expand(Position place);
    Route routeTo(Position at, const Search& search);
    void begin(const Search& search);

    CellMask m_open;
    bool m_cutCorners;
    GridSize m_places;
    std::vector<SquareState> m_states;
    ZeroedArray<Square::Line> m_edges; ///< The upper edge and the left edge of each place.
    ZeroedArray<Square> m_squares;     ///< Ordered like m_loaded, so that only the memory in use is touched.

    // The state of the search that is running.
    std::vector<Position> m_loaded;
    std::vector<Area> m_targets;
    std::priority_queue<Candidate> m_queue;
};

} // namespace gridwright
