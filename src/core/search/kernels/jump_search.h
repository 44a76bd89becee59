#pragma once

#include "core/search/kernels/jump_lanes.h"
#include "core/search/kernels/jump_memory.h"
#include "core/search/kernels/paged_table.h"
#include "core/search/search.h"

#include <limits>

namespace gridwright {

/// Jump point search: A* that follows only one of the many equal ways across open ground, the one that goes diagonally
/// first (with four moves, vertically first), and queues a cell only where a wall's corner opens another way.
/// Costs are whole numbers, and wait in buckets in place of a heap. One object serves any number of searches.
class JumpSearch {
public:
    /// For the Direction of arrival, or 8 at the start, and for JumpStops::around(): the Directions to jump in, as
    /// bits.
    using DirectionTable = std::array<std::array<std::uint8_t, 512>, 9>;
    static constexpr int noArrival = 8;

    JumpSearch(const CellMask& open, RuleSet rules);

    Finding run(Search& search);

private:
    using Cost = std::int64_t;
    static constexpr int pageSide = 8;
    static constexpr Cost unreached = std::numeric_limits<Cost>::max();
    /// The cheapest way to a cell so far. A cell keeps its node from one search to the next.
    struct Node {
        Position at;
        Cost cost;
        std::uint32_t parent;
        std::uint32_t nextInBucket;
        std::uint32_t previousInBucket;
        std::uint16_t run; ///< The straight moves with which that way ends.
        Direction arrivedBy;
        bool isQueued;
    };

    Cost estimateFrom(Position at) const;
    std::uint32_t& bucketOf(Cost estimate);
    void takeFromBucket(Node& node, std::uint32_t& bucket);
    std::uint32_t nodeAt(Position at);
    void relax(std::uint32_t node, Cost cost, Direction arrivedBy, int run = 0);
    /// Offers the stop of a straight run that begins at that cost. False if the sweep that made the run may end there.
    bool relaxStop(std::uint32_t stop, Cost cost, Direction by, int run);
    void expand(const Node& node);
    /// The same offers, from the memory, which it first fills if need be. False where that is of no use.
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
    LargeVector<Node> m_nodes;            ///< The first is not used, so that 0 can mean none.
    std::vector<std::uint32_t> m_buckets; ///< A ring of stacks, by estimated total cost.

    JumpCache m_cache;
    JumpCache::Expansion m_recording; ///< The fan that is being written.
    bool m_hasRun = false;

    // Of the search that is running.
    LargeVector<std::uint32_t> m_reached;
    std::optional<Position> m_onlyEnd;
    Search* m_search = nullptr;
    bool m_isWatched = false;
    std::uint32_t m_expanding = 0;
    std::uint32_t m_bestEnd = 0;
    Cost m_bestCost = 0;
    std::size_t m_queuedCount = 0;
    std::int64_t m_swept = 0; ///< Cells, since the last visit.
};

} // namespace gridwright
