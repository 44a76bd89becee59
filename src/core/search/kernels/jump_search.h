#pragma once

// Jump point search. Open floor has many routes of equal cost, and this form of A* follows only one of them: the one
// that moves diagonally first or, with four moves, vertically first. That first part is called a sweep. From each cell
// of a sweep, straight runs scan ahead. A cell is queued only where a run stops at an end, or at a corner of a wall
// that opens a new direction. A long sweep also queues the cell at which it is cut off.
//
//     S - - - - - - - #      \    the sweep from S
//     | \ - - - - - J        - |  straight runs; those that hit a wall queue nothing
//     | | \ - - # # .        J    a jump point: the wall below the run has ended
//     # # # # # # # .
//
// JumpStops finds the end of a run 64 cells at a time, and JumpCache keeps the runs for later searches.

#include "core/search/kernels/jump_cache.h"
#include "core/search/kernels/jump_stops.h"
#include "core/search/kernels/paged_table.h"
#include "core/search/search.h"

#include <limits>

namespace gridwright {

/// Runs any number of jump point searches on one map. Costs are whole numbers, and the open list is a ring of buckets.
class JumpSearch {
public:
    /// Gives the Directions in which to jump, as bits. It is indexed by the Direction of arrival (noArrival at the
    /// start), and then by JumpStops::neighbourhood().
    using DirectionTable = std::array<std::array<std::uint8_t, 512>, 9>;
    static constexpr int noArrival = 8;

    JumpSearch(const CellMask& open, RuleSet rules);

    Finding run(Search& search);

private:
    using Cost = std::int64_t;
    static constexpr int pageSide = 8;
    static constexpr Cost unreached = std::numeric_limits<Cost>::max();
    /// The cheapest known route to a cell. A cell keeps its node from one search to the next.
    struct Node {
        Position at;
        Cost cost;
        std::uint32_t parent;
        std::uint32_t nextInBucket;
        std::uint32_t previousInBucket;
        std::uint16_t run; ///< The number of straight moves at the end of that route.
        Direction arrivedBy;
        bool isQueued;
    };

    Cost estimateFrom(Position at) const;
    std::uint32_t& bucketOf(Cost estimate);
    void takeFromBucket(Node& node, std::uint32_t& bucket);
    std::uint32_t nodeAt(Position at);
    void relax(std::uint32_t node, Cost cost, Direction arrivedBy, int run = 0);
    /// Relaxes the node at the end of a straight run that begins at `cost`. Returns false if the sweep that made the
    /// run can stop, because another route already covers the rest of it.
    bool relaxStop(std::uint32_t stop, Cost cost, Direction by, int run);
    void expand(const Node& node);
    /// Expands the node from the cache, which it fills first if necessary. Returns false, without expanding, if the
    /// cache is full or the end could stop one of the jumps.
    bool expandFromCache(const Node& node);

    /// What a jump does with the cell at which it stops: relax its node, or record the jump in the cache.
    enum class StopAction { Relax, Record };

    template <StopAction Action>
    void jumpInAllDirections(const Node& node);
    /// Returns false if the sweep that made this jump can stop, as relaxStop() does.
    template <StopAction Action, Direction Towards>
    bool jumpStraight(Position from, Cost cost, int swept = 0);
    template <StopAction Action, Direction Vertical, Direction Across>
    void jumpDiagonally(Direction towards, Position from, Cost cost);
    template <StopAction Action>
    void sweepVertically(Direction towards, Position from, Cost cost);
    template <StopAction Action>
    void endSweep(Position at, Cost cost, Direction towards, int swept);

    Route routeTo(std::uint32_t node) const;

    bool m_hasFourMoves;
    bool m_cutCorners;
    const DirectionTable& m_directionsToJump;
    JumpStops m_stops;
    PagedTable<std::uint32_t, pageSide> m_nodeOfCell;
    LargeVector<Node> m_nodes;            ///< Index 0 is unused, so that 0 can mean "no node".
    std::vector<std::uint32_t> m_buckets; ///< A ring of linked stacks, indexed by estimated total cost.

    JumpCache m_cache;
    JumpCache::Expansion m_recording; ///< The expansion that is being recorded.
    bool m_hasRun = false;

    // The state of the search that is running.
    LargeVector<std::uint32_t> m_reached;
    std::optional<Position> m_onlyEnd;
    Search* m_search = nullptr;
    bool m_isWatched = false;
    std::uint32_t m_expanding = 0;
    std::uint32_t m_bestEnd = 0;
    Cost m_bestCost = 0;
    std::size_t m_queuedCount = 0;
    std::int64_t m_swept = 0; ///< The number of cells swept since the last visit was reported.
};

} // namespace gridwright
