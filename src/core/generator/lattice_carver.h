#pragma once

#include "core/generator/carver.h"
#include "core/grid/lattice_board.h"

namespace gridwright {

/// Holds a maze on a lattice while it is being carved. To the generators it is a graph, with the same functions as a
/// Carver.
///
/// Bridges and the places for stairs are chosen first, because a generator would take far too many of them. The rooms
/// that a bridge or its tunnel joins then count as one, so every generator keeps them and still makes a tree.
class LatticeCarver : public CarvingTools {
public:
    using Room = std::uint32_t;
    using WayIndex = std::uint32_t;
    struct Way {
        Room to = 0;
        std::uint32_t passage = 0; ///< The number of its cell, in reading order.
    };

    /// The board's passages must all be walls, and the rooms of each floor must hang together.
    LatticeCarver(Board closed, Position firstRoom, std::uint64_t seed, const Control& control,
                  std::vector<Position>* opened);

    Board board;

    /// Opens the cell of a passage.
    void openCell(Position passage);

    Room room(std::uint32_t number) const { return number; }
    std::uint32_t numberOf(Room room) const { return room; }
    bool isOpen(Room room) const { return m_isOpen[room]; }
    void open(Room room);
    void openPassage(Room room, Way way);
    std::uint32_t wayCountOf(Room room) const { return m_firstWay[room + 1] - m_firstWay[room]; }
    Way wayOf(Room room, std::uint32_t index) const { return m_ways[m_firstWay[room] + index]; }
    Room roomBehind(Room /*room*/, Way way) const { return way.to; }
    bool leadsToRoom(Room /*room*/, Way /*way*/) const { return true; }

    /// Chooses at random among the room's ways for which `accepts(way, nextRoom)` is true.
    template <typename Accepts>
    std::optional<Way> randomWay(Room room, Accepts accepts)
    {
        const std::span<const Way> ways(m_ways.data() + m_firstWay[room], wayCountOf(room));
        const auto isAccepted = [&accepts](const Way& way) { return accepts(way, way.to); };
        const auto count = std::ranges::count_if(ways, isAccepted);
        if (count == 0)
            return std::nullopt;
        auto chosen = std::ranges::find_if(ways, isAccepted);
        for (std::uint32_t skipped = random.below(count); skipped > 0; --skipped)
            chosen = std::find_if(chosen + 1, ways.end(), isAccepted);
        return *chosen;
    }

private:
    const Lattice& lattice() const { return *board.tiling.lattice(); }
    void buildBridges();
    void chooseStairs();
    bool mayOpen(Position room, const Exit& exit) const;
    void buildGraph(Position firstRoom);

    CellMask m_stairs;               ///< The passages where stairs may be built.
    std::vector<Position> m_members; ///< The lattice's rooms, in the order of the graph's rooms.
    std::vector<std::uint32_t> m_firstMember;
    std::vector<Way> m_ways;
    std::vector<std::uint32_t> m_firstWay;
    std::vector<bool> m_isOpen;
};

// The versions of these for squares make use of rows and columns.
void carveGraphByKruskal(LatticeCarver& carver);
void carveGraphByDivision(LatticeCarver& carver);
void carveGraphByAldousBroder(LatticeCarver& carver);

} // namespace gridwright
