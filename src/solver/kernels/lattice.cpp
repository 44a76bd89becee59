#include "grid/processor.h"
#include "solver/kernels/doors.h"
#include "solver/kernels/kernels.h"
#include "solver/kernels/work_queue.h"

#include <cstring>

// Breadth-first search over the rooms of a lattice maze, a quarter of its cells. Short dead ends are filled first, 64
// rooms to a word. Then one table lookup and one store queue all that a room leads to, with no branch to mispredict.

namespace gridwright {

namespace {

// A room's byte holds its doors until it is visited, and from then on the Direction by which it was entered.
constexpr std::uint8_t visitedRoom = 0x40;
constexpr std::uint8_t goalRoom = 0x80;
constexpr int enteredShift = 4;
constexpr std::uint8_t doorBits = 0x0F;

/// The rooms in which a search from or to the cell begins: its own, or those that its door joins.
std::vector<Position> roomsAt(const Search& search, Position cell)
{
    if ((cell.row & cell.column & 1) != 0)
        return {cell};
    std::vector<Position> rooms;
    search.forEachMove(cell, Moves::Four, [&](Direction, Position room) { rooms.push_back(room); });
    return rooms;
}

Direction stepBetween(Position from, Position to)
{
    if (from.row == to.row)
        return to.column > from.column ? Direction::Right : Direction::Left;
    return to.row > from.row ? Direction::Down : Direction::Up;
}

class RoomSearch {
public:
    explicit RoomSearch(const Doors& doors)
        // An odd number of cache lines to a row keeps a column from crowding into a few sets of the cache.
        : m_stride(static_cast<int>(doors.paddedWidth()) | 64), m_steps{-m_stride, 1, m_stride, -1},
          m_rooms(static_cast<std::size_t>(m_stride) * doors.rooms().height)
    {
        for (int row = 0; row < doors.rooms().height; ++row)
            doors.spellOut(row, &m_rooms[static_cast<std::size_t>(row) * m_stride]);
        for (int key = 0; key < 64; ++key) {
            const int enteredBy = key & 3;
            for (int exit = 0; exit < 4; ++exit) {
                if ((key >> 2 >> exit & 1) != 0 && exit != (enteredBy ^ 2))
                    m_exits[key][m_exitCounts[key]++] = m_steps[exit] * 4 + exit - enteredBy;
            }
        }
    }

    /// From one of the starts to the nearest of the goals. All are cells.
    Finding run(const std::vector<Position>& starts, const std::vector<Position>& goals, const Control& control)
    {
        for (const Position goal : goals)
            m_rooms[indexOf(goal)] |= goalRoom;
        WorkQueue queue;
        for (const Position start : starts) {
            const std::uint8_t room = std::exchange(m_rooms[indexOf(start)], visitedRoom);
            if ((room & goalRoom) != 0)
                return Arrival{{start}, start};
            for (int exit = 0; exit < 4; ++exit) {
                if ((room >> exit & 1) != 0)
                    queue.push((indexOf(start) + m_steps[exit]) * 4 + exit);
            }
        }
        for (; !queue.isEmpty() && !control.cancelled(); queue.makeRoom()) {
            if (const std::optional<std::uint32_t> goal = withBestInstructions([&] { return spread(queue); }))
                return routeBack(*goal, indexOf(starts.front()), indexOf(starts.back()));
        }
        return std::nullopt;
    }

private:
    std::uint32_t indexOf(Position cell) const { return cell.row / 2 * m_stride + cell.column / 2; }
    Position cellOf(std::uint32_t index) const
    {
        return {static_cast<int>(index) / m_stride * 2 + 1, static_cast<int>(index) % m_stride * 2 + 1};
    }

    /// Works until the queue is empty or needs room, or until it comes to a goal, whose entry it gives.
    std::optional<std::uint32_t> spread(WorkQueue& queue)
    {
        std::uint8_t* const rooms = m_rooms.data();
        std::uint32_t* head = queue.head;
        std::uint32_t* tail = queue.tail;
        for (const std::uint32_t* const limit = queue.limit(); head != tail && tail < limit;) {
            const std::uint32_t entry = *head++;
            const std::uint32_t room = rooms[entry >> 2];
            if ((room & goalRoom) != 0)
                return entry;
            rooms[entry >> 2] =
                static_cast<std::uint8_t>(room >= visitedRoom ? room : visitedRoom | (entry & 3) << enteredShift);
            const std::size_t key = (room & doorBits) << 2 | (entry & 3);
            std::array<std::uint32_t, 4> next = m_exits[key];
            for (std::uint32_t& each : next)
                each += entry;
            std::memcpy(tail, next.data(), sizeof next);
            tail += m_exitCounts[key];
        }
        queue.head = head;
        queue.tail = tail;
        return std::nullopt;
    }

    Arrival routeBack(std::uint32_t entry, std::uint32_t oneStart, std::uint32_t otherStart) const
    {
        std::vector<Direction> roomMoves;
        std::uint32_t index = entry >> 2;
        for (std::uint32_t move = entry & 3; index != oneStart && index != otherStart;
             move = m_rooms[index] >> enteredShift & 3) {
            roomMoves.push_back(static_cast<Direction>(move));
            index -= m_steps[move];
        }
        std::vector<Direction> moves;
        moves.reserve(2 * roomMoves.size() + 2);
        moves.resize(2 * roomMoves.size());
        auto out = moves.begin();
        for (auto move = roomMoves.rbegin(); move != roomMoves.rend(); ++move)
            out = std::fill_n(out, 2, *move);
        return {{cellOf(index), std::move(moves)}, cellOf(entry >> 2)};
    }

    int m_stride;
    std::array<int, 4> m_steps;
    ZeroedArray<std::uint8_t> m_rooms;
    // An entry of the queue is a room's index times 4, plus the Direction that led to it. For a room's doors times 4,
    // plus that Direction, these give what to add to its entry to get those of the rooms beyond.
    std::array<std::array<std::uint32_t, 4>, 64> m_exits{};
    std::array<std::uint8_t, 64> m_exitCounts{};
};

} // namespace

Attempt searchLattice(const Search& search)
{
    const std::vector<Position>& ends = search.ends();
    const auto isRoom = [](Position cell) { return (cell.row & cell.column & 1) != 0; };
    if (ends.size() > 1 && !std::all_of(ends.begin(), ends.end(), isRoom))
        return std::nullopt;
    std::optional<Doors> doors = Doors::of(search.board());
    if (!doors)
        return std::nullopt;

    const std::vector<Position> starts = roomsAt(search, search.start());
    const std::vector<Position> goals = ends.size() > 1 ? ends : roomsAt(search, ends.front());
    std::vector<Position> kept;
    for (const std::vector<Position>* cells : {&starts, &goals}) {
        for (const Position cell : *cells)
            kept.push_back({cell.row / 2, cell.column / 2});
    }
    std::sort(kept.begin(), kept.end());
    constexpr int sweeps = 16;
    doors->fillDeadEnds(sweeps, kept);

    Finding finding = RoomSearch(*doors).run(starts, goals, search.control());
    if (finding && finding->route.start != search.start()) {
        Route& route = finding->route;
        route.moves.insert(route.moves.begin(), stepBetween(search.start(), route.start));
        route.start = search.start();
    }
    if (finding && !isRoom(ends.front())) {
        finding->route.moves.push_back(stepBetween(finding->end, ends.front()));
        finding->end = ends.front();
    }
    return Attempt(std::in_place, std::move(finding));
}

} // namespace gridwright
