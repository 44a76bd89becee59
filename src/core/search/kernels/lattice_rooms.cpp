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
            markOf(end) = unreachedEnd;
        markOf(search.start()) = reachedFirst;
    }

    Finding run()
    {
        const std::optional<Position> end = m_lattice.hasPassages() ? spread<true>() : spread<false>();
        if (!end)
            return std::nullopt;
        std::vector<Direction> moves;
        for (Position at = *end; at != m_search.start();) {
            moves.push_back(static_cast<Direction>(markOf(at) - reachedFirst));
            at = m_search.movement().cameFrom(at, moves.back());
        }
        std::ranges::reverse(moves);
        return Arrival{{m_search.start(), std::move(moves)}, *end};
    }

private:
    // A mark is 0 for a room that was not reached. For one that was, it is reachedFirst plus the move that led there.
    static constexpr std::uint8_t unreachedEnd = 1;
    static constexpr std::uint8_t reachedFirst = 2;

    std::uint8_t& markOf(Position room) { return m_marksOfRow[room.row][room.column]; }
    bool isBlocked(Position at) const { return m_isBlocked[m_cellsOfRow[at.row][at.column]]; }

    template <bool hasPassages>
    std::optional<Position> spread()
    {
        constexpr std::size_t mostExits = 8;
        std::vector<Position> wave{m_search.start()};
        std::vector<Position> next;
        std::optional<Position> end;
        while (!wave.empty() && !end && !m_search.control().cancelled()) {
            for (const Position room : wave) {
                // Whether a side is open cannot be predicted, so the open ones are collected without a branch.
                std::array<Position, mostExits + 1> neighbours;
                std::array<Direction, mostExits + 1> moves{};
                std::size_t count = 0;
                m_lattice.forEachExit(room, [&](const Exit& exit) {
                    neighbours[count] = exit.to;
                    moves[count] = exit.direction;
                    count += std::size_t{exit.leadsToRoom()} & std::size_t{!hasPassages || !isBlocked(exit.passage)};
                });
                for (std::size_t index = 0; index < count; ++index) {
                    std::uint8_t& mark = markOf(neighbours[index]);
                    if (mark >= reachedFirst || isBlocked(neighbours[index]))
                        continue;
                    if (mark == unreachedEnd && !end)
                        end = neighbours[index];
                    mark = static_cast<std::uint8_t>(reachedFirst + static_cast<int>(moves[index]));
                    next.push_back(neighbours[index]);
                }
            }
            wave.swap(next);
            next.clear();
        }
        return end;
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
