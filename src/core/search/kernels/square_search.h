#pragma once

#include "core/search/kernels/kernels.h"
#include "core/search/kernels/square.h"

#include <queue>
#include <tuple>

namespace gridwright {

/// Whether it is open ground with so many specks of wall that jumps gain little.
bool isSpeckled(const CellMask& open);

/// A* for eight moves that takes a whole Square at a step. Squares share their edges, and one is taken again if a
/// neighbour improves its edge. One object serves any number of searches.
class SquareSearch {
public:
    SquareSearch(CellMask open, bool cutCorners);

    /// Gives up on a route that is too long for a Lead.
    Attempt run(Search& search);

private:
    /// The most that can be left of a Lead at an end.
    using Priority = Budget;
    static constexpr Priority notQueued = INT32_MIN;
    struct Candidate {
        Priority priority;
        Budget spent; ///< So that of equals, the one that has come farthest is first.
        Position place;

        bool operator<(const Candidate& other) const
        {
            return std::tie(priority, spent, place) < std::tie(other.priority, other.spent, other.place);
        }
    };
    struct SquareState {
        Priority priority = notQueued; ///< With which it waits in the queue.
        Square* square = nullptr;      ///< Once it has been taken.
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
    /// The best that any square has for the cell.
    Budget budgetAt(Position at);
    /// Queues the place, along one of whose edges those leads were raised. `first` is a cell of the grid.
    void enqueue(Position place, const Square::Line& budgets, Position first, Position step);
    void expand(Position place);
    Route routeTo(Position at, const Search& search);
    void begin(const Search& search);

    CellMask m_open;
    bool m_cutCorners;
    GridSize m_places;
    std::vector<SquareState> m_states;
    ZeroedArray<Square::Line> m_edges; ///< The upper and the left one of each place.
    ZeroedArray<Square> m_squares;     ///< In the order of m_loaded, so that memory is touched only as it is needed.

    // Of the search that is running.
    std::vector<Position> m_loaded;
    std::vector<Area> m_targets;
    std::priority_queue<Candidate> m_queue;
};

} // namespace gridwright
