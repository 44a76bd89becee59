// A breadth-first search over the rooms of a lattice. It needs one byte a room, and no lists of neighbours.

#include "core/grid/lattice.h"
#include "core/search/kernels/kernels.h"

namespace gridwright {

namespace {

class LatticeWaves {
public:
    explicit LatticeWaves(const Search& search)
        : m_search(search), m_lattice(*search.movement().lattice()), m_isBlocked(search.board().legend.blockingTable())
    {
        const Grid& grid = search.board().grid;
        for (int row = 0; row < grid.rows(); ++row)
            m_cellsOfRow.push_back(grid.row(row).data());
        m_marks.resize(m_lattice.roomCount());
        std::uint8_t* marks = m_marks.data();
        for (int row = 0; row < m_lattice.roomsSize().height; ++row) {
            m_marksOfRow.push_back(marks);
            marks += m_lattice.roomsInRow(row);
        }
        for (const Position end : search.ends())
            markOf(end) = endFlag;
        markOf(search.start()) |= reachedFlag;
    }

    Finding run()
    {
        const std::optional<Position> end = m_lattice.hasPassages() ? spread<true>() : spread<false>();
        if (!end)
            return std::nullopt;
        std::vector<Direction> moves;
        for (Position at = *end; at != m_search.start();) {
            moves.push_back(static_cast<Direction>(markOf(at) & moveBits));
            at = m_search.movement().cameFrom(at, moves.back());
        }
        std::ranges::reverse(moves);
        return Arrival{{m_search.start(), std::move(moves)}, *end};
    }

private:
    // The parts of a room's mark. The move is the one that first led there.
    static constexpr unsigned moveBits = 7;
    static constexpr unsigned reachedFlag = 8;
    static constexpr unsigned endFlag = 16;

    std::uint8_t& markOf(Position room) { return m_marksOfRow[room.row][room.column]; }
    bool isBlocked(Position at) const { return m_isBlocked[m_cellsOfRow[at.row][at.column]]; }

    template <bool hasPassages>
    std::optional<Position> spread()
    {
        constexpr std::size_t mostExits = 8;
        constexpr std::size_t roomsPerRound = 512;
        // The queue is the start of this buffer. Each round takes some rooms, and moves the rest to the front.
        std::vector<Position> buffer{m_search.start()};
        for (std::size_t waiting = 1; waiting > 0 && !m_search.control().cancelled();) {
            const std::size_t toTake = std::max(waiting, roomsPerRound);
            buffer.resize(std::max(buffer.size(), waiting + toTake * mostExits + 1));
            Position* first = buffer.data();
            Position* last = first + waiting;
            for (const Position* const stop = first + toTake; first != last && first != stop; ++first) {
                const Position room = *first;
                if ((markOf(room) & endFlag) != 0)
                    return room;
                if (!hasPassages || !isBlocked(room))
                    last = addNeighbours<hasPassages>(room, last);
            }
            waiting = static_cast<std::size_t>(std::copy(first, last, buffer.data()) - buffer.data());
        }
        return std::nullopt;
    }

    /// Writes the neighbours that are newly reached from `last` on, and returns where they stop. Whether a side is open
    /// cannot be predicted, so this has no branch on it.
    template <bool hasPassages>
    Position* addNeighbours(Position room, Position* last)
    {
        const Cell* const* const cellsOfRow = m_cellsOfRow.data();
        std::uint8_t* const* const marksOfRow = m_marksOfRow.data();
        m_lattice.forEachExit(room, [&](const Exit& exit) {
            if (!exit.leadsToRoom())
                return;
            const Position gate = hasPassages ? exit.passage : exit.to;
            std::uint8_t& mark = marksOfRow[exit.to.row][exit.to.column];
            const unsigned isNew =
                unsigned{!m_isBlocked[cellsOfRow[gate.row][gate.column]]} & unsigned{(mark & reachedFlag) == 0};
            *last = exit.to;
            last += isNew;
            mark = static_cast<std::uint8_t>(mark | isNew * (reachedFlag | static_cast<unsigned>(exit.direction)));
        });
        return last;
    }

    const Search& m_search;
    const Lattice& m_lattice;
    std::array<bool, 256> m_isBlocked;
    std::vector<const Cell*> m_cellsOfRow;
    std::vector<std::uint8_t> m_marks;
    std::vector<std::uint8_t*> m_marksOfRow;
};

} // namespace

Attempt searchRoomsOfLattice(const Search& search)
{
    if (!search.movement().lattice())
        return std::nullopt;
    return Attempt(std::in_place, LatticeWaves(search).run());
}

} // namespace gridwright
