// Breadth-first search over the rooms of a lattice maze, which are a quarter of its cells.
//
//     + - + - + - +      R  room: odd row and odd column
//     | R . R . R |      +  post: even row and even column
//     + . + - + . +      .  passage: an open cell between two rooms
//     | R | R . R |
//     + - + - + - +
//
// Short dead ends are filled first, 64 rooms at a time (see Passages). Each room then becomes one byte that lists its
// passages. On the fast path, one table lookup and one store add all of a room's neighbours to the queue, so there is
// no branch to mispredict.
//
// Rooms and posts together are the cells of one colour of a chessboard. They are called nodes here, and any two moves
// lead from a node to a node. A post that the user has erased can therefore wait in the same queue as the rooms. The
// steps to and from such a post take a slow path, cell by cell, and so do the steps at the start and at the goals.

#include "core/base/processor.h"
#include "core/search/kernels/kernels.h"
#include "core/search/kernels/passages.h"
#include "core/search/kernels/work_queue.h"

#include <cstring>
#include <deque>
#include <unordered_map>

namespace gridwright {

namespace {

// A room's byte holds its passages until it is visited, and after that the Direction in which it was entered.
constexpr std::uint8_t passageBits = 0x0F;
constexpr int enteredShift = 4;
constexpr std::uint8_t visitedRoom = 0x40;
/// Before the visit, this marks a room at or beside the start, a goal or an open post. After the visit, it marks a room
/// that was entered on the slow path.
constexpr std::uint8_t slowRoom = 0x80;

constexpr std::uint8_t markOf(unsigned enteredBy)
{
    return static_cast<std::uint8_t>(visitedRoom | enteredBy << enteredShift);
}

bool isRoom(Position cell)
{
    return (cell.row & cell.column & 1) != 0;
}

bool isNode(Position cell)
{
    return (cell.row + cell.column) % 2 == 0;
}

/// Returns the nodes at which the search stops, in reading order. They are the ends or, if the only end is not a node,
/// its neighbours.
std::vector<Position> goalNodesOf(const Search& search)
{
    if (isNode(search.ends().front()))
        return search.ends();
    std::vector<Position> goals;
    search.forEachSide(search.ends().front(), [&](Direction, Position node) { goals.push_back(node); });
    std::sort(goals.begin(), goals.end());
    return goals;
}

/// Returns the rooms that the slow path may need, in reading order. Their rows and columns count rooms, not cells.
std::vector<Position> slowRoomsOf(const Search& search, const Passages& passages, const std::vector<Position>& goals)
{
    std::vector<Position> rooms;
    for (const std::vector<Position>& cells : {std::vector{search.start()}, goals, passages.openPosts()}) {
        for (const Position cell : cells) {
            for (int row = (cell.row - 1) >> 1; row <= cell.row / 2; ++row) {
                for (int column = (cell.column - 1) >> 1; column <= cell.column / 2; ++column)
                    rooms.push_back({row, column});
            }
        }
    }
    std::erase_if(rooms, [&](Position room) { return !passages.rooms().contains(room); });
    std::sort(rooms.begin(), rooms.end());
    return rooms;
}

class RoomSearch {
public:
    RoomSearch(const Search& search, Passages passages)
        // Each row takes an odd number of cache lines, so that the rooms of a column do not all compete for the same
        // few cache sets.
        : m_search(search), m_goals(goalNodesOf(search)),
          m_stride(static_cast<int>(passages.paddedWidth()) | 64), m_steps{-m_stride, 1, m_stride, -1},
          m_slowMarker(m_stride * passages.rooms().height)
    {
        const std::vector<Position> slowRooms = slowRoomsOf(search, passages, m_goals);
        passages.fillDeadEnds(slowRooms);
        m_rooms.reserve(m_slowMarker + 1);
        for (int row = 0; row < passages.rooms().height; ++row) {
            m_rooms.resize(m_rooms.size() + m_stride);
            passages.unpackRow(row, &m_rooms[row * m_stride]);
        }
        for (const Position room : slowRooms)
            m_rooms[room.row * m_stride + room.column] |= slowRoom;
        m_rooms.push_back(slowRoom);
        for (int key = 0; key < tableSize; ++key) {
            const int enteredBy = key & 3;
            m_marks[key] = static_cast<std::uint8_t>(key / 4 > passageBits ? key / 4 : markOf(enteredBy));
            for (int exit = 0; exit < 4; ++exit) {
                if ((key >> 2 >> exit & 1) != 0 && exit != (enteredBy ^ 2))
                    m_exits[key][m_exitCounts[key]++] = m_steps[exit] * 4 + exit - enteredBy;
            }
        }
    }

    Finding run()
    {
        if (isNode(m_search.start()))
            queueSlowly(Direction::Up, m_search.start());
        else
            m_search.forEachSide(m_search.start(), [&](Direction by, Position to) { queueSlowly(by, to); });
        while (!m_queue.isEmpty() && !m_search.control().cancelled()) {
            const std::optional<std::uint32_t> entry = withBestInstructions([&] { return expandFastRooms(); });
            if (!entry)
                m_queue.makeRoom();
            else if (const std::optional<Position> goal = visitSlowly(*entry))
                return arrivalAt(*goal);
        }
        return std::nullopt;
    }

private:
    std::uint32_t indexOf(Position cell) const { return cell.row / 2 * m_stride + cell.column / 2; }
    Position cellOf(std::uint32_t index) const
    {
        return {static_cast<int>(index) / m_stride * 2 + 1, static_cast<int>(index) % m_stride * 2 + 1};
    }
    int cellIndexOf(Position cell) const { return cell.row * m_search.size().width + cell.column; }

    /// Runs the fast path until the queue is empty or full, or until it meets a slow room. In the last case it returns
    /// that room's queue entry.
    std::optional<std::uint32_t> expandFastRooms()
    {
        std::uint8_t* const rooms = m_rooms.data();
        const std::ptrdiff_t stride = m_stride;
        std::uint32_t* head = m_queue.head;
        std::uint32_t* tail = m_queue.tail;
        std::optional<std::uint32_t> slowEntry;
        for (const std::uint32_t* const limit = m_queue.limit(); head != tail && tail < limit;) {
            const std::uint32_t entry = *head++;
            const std::uint32_t room = rooms[entry >> 2];
            if ((room & slowRoom) != 0) {
                slowEntry = entry;
                break;
            }
            // The first access to a row misses the cache, so fetch the rows ahead early.
            __builtin_prefetch(rooms + (entry >> 2) + 2 * stride);
            __builtin_prefetch(rooms + (entry >> 2) - 2 * stride);
            const std::size_t key = room * 4 + (entry & 3);
            rooms[entry >> 2] = m_marks[key];
            std::array<std::uint32_t, 4> next = m_exits[key];
            for (std::uint32_t& each : next)
                each += entry;
            std::memcpy(tail, next.data(), sizeof next);
            tail += m_exitCounts[key];
        }
        m_queue.head = head;
        m_queue.tail = tail;
        return slowEntry;
    }

    void queueSlowly(Direction by, Position node)
    {
        m_slowQueue.emplace_back(by, node);
        m_queue.push(m_slowMarker * 4);
    }

    /// Visits one node on the slow path, and returns it if it is a goal.
    std::optional<Position> visitSlowly(std::uint32_t entry)
    {
        Position node = cellOf(entry >> 2);
        auto mark = markOf(entry & 3);
        if (entry >> 2 == m_slowMarker) {
            node = m_slowQueue.front().second;
            mark = visitedRoom | slowRoom;
            const bool isNew = m_slowArrivals.emplace(cellIndexOf(node), m_slowQueue.front().first).second;
            m_slowQueue.pop_front();
            if (!isNew)
                return std::nullopt;
        }
        if (isRoom(node)) {
            std::uint8_t& room = m_rooms[indexOf(node)];
            if ((room & visitedRoom) != 0)
                return std::nullopt;
            for (int exit = 0; exit < 4; ++exit) {
                if ((room >> exit & 1) != 0)
                    m_queue.push((indexOf(node) + m_steps[exit]) * 4 + exit);
            }
            room = mark;
        }
        if (std::binary_search(m_goals.begin(), m_goals.end(), node))
            return node;
        m_search.forEachSide(node, [&](Direction out, Position passage) {
            if (!m_slowArrivals.emplace(cellIndexOf(passage), out).second)
                return;
            m_search.forEachSide(passage, [&](Direction in, Position next) {
                if (next != node && !(isRoom(node) && isRoom(next)))
                    queueSlowly(in, next);
            });
        });
        return std::nullopt;
    }

    /// Appends the moves that led to the room, last move first, as far back as the fast path made them. Returns the
    /// room at which the fast path began.
    Position traceRooms(Position cell, std::vector<Direction>& moves) const
    {
        // The four steps are packed into one word, and the low six bits of a visited room are the shift that selects
        // its step. This is faster than a second table lookup.
        std::uint64_t steps = 0;
        for (int move = 0; move < 4; ++move)
            steps |= std::uint64_t{static_cast<std::uint16_t>(m_steps[move])} << (move << enteredShift);
        const std::uint8_t* room = &m_rooms[indexOf(cell)];
        for (unsigned mark = *room; (mark & slowRoom) == 0;) {
            constexpr std::size_t movesPerChunk = 1024;
            std::array<Direction, movesPerChunk> chunk;
            std::size_t length = 0;
            for (; (mark & slowRoom) == 0 && length < chunk.size(); mark = *room, length += 2) {
                chunk[length] = chunk[length + 1] = static_cast<Direction>(mark >> enteredShift & 3);
                room -= static_cast<std::int16_t>(steps >> (mark & 63));
            }
            moves.insert(moves.end(), chunk.data(), chunk.data() + length);
        }
        return cellOf(static_cast<std::uint32_t>(room - m_rooms.data()));
    }

    Arrival arrivalAt(Position goal) const
    {
        std::vector<Direction> moves;
        const Position end = m_search.isEnd(goal) ? goal : m_search.ends().front();
        m_search.forEachSide(goal, [&](Direction move, Position to) {
            if (to == end)
                moves.push_back(move);
        });
        for (Position at = goal;; at = at - offsetOf(moves.back())) {
            if (isRoom(at))
                at = withBestInstructions([&] { return traceRooms(at, moves); });
            if (at == m_search.start())
                break;
            moves.push_back(m_slowArrivals.at(cellIndexOf(at)));
        }
        withBestInstructions([&] { std::reverse(moves.begin(), moves.end()); });
        return {{m_search.start(), std::move(moves)}, end};
    }

    const Search& m_search;
    std::vector<Position> m_goals;
    int m_stride;
    std::array<int, 4> m_steps;
    std::uint32_t m_slowMarker; ///< In m_queue, this room index means "take the next node from m_slowQueue".
    LargeVector<std::uint8_t> m_rooms;
    WorkQueue m_queue;
    // A queue entry is a room's index times 4, plus the Direction that led to it. The tables below are indexed by a
    // room's byte times 4, plus that Direction. They give the byte after the visit, the numbers to add to the entry to
    // get the entries of the next rooms, and how many of those there are.
    static constexpr int tableSize = slowRoom * 4;
    std::array<std::uint8_t, tableSize> m_marks{};
    std::array<std::array<std::uint32_t, 4>, tableSize> m_exits{};
    std::array<std::uint8_t, tableSize> m_exitCounts{};
    std::deque<std::pair<Direction, Position>> m_slowQueue;
    std::unordered_map<int, Direction> m_slowArrivals; ///< The move by which the slow path reached each cell.
};

} // namespace

Attempt searchBetweenPosts(const Search& search)
{
    const std::vector<Position>& ends = search.ends();
    if (ends.size() > 1 && !std::all_of(ends.begin(), ends.end(), isNode))
        return std::nullopt;
    // A diagonal move is impossible only if every post is a wall, so with diagonals no post may be open.
    constexpr std::int64_t openPostsAlwaysAllowed = 16;
    constexpr std::int64_t cellsPerOpenPost = 1024;
    const std::size_t mostOpenPosts =
        search.inForce().has(Rule::Diagonals) ? 0 : openPostsAlwaysAllowed + search.size().cells() / cellsPerOpenPost;
    // Sampling a few posts rejects a large open map before any memory is allocated. Small grids are simply tried.
    constexpr int samples = 8;
    constexpr int mostOpenSamples = 2;
    constexpr std::int64_t largeGrid = 1 << 20;
    int open = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const Position at{search.size().height * sample / samples, search.size().width * sample / samples};
        open += search.isOpen({at.row & ~1, at.column & ~1}) ? 1 : 0;
    }
    if (mostOpenPosts == 0 ? open > 0 : open > mostOpenSamples && search.size().cells() > largeGrid)
        return std::nullopt;
    std::optional<Passages> passages = Passages::of(search.board(), mostOpenPosts);
    if (!passages)
        return std::nullopt;
    RoomSearch rooms(search, std::move(*passages));
    return Attempt(std::in_place, rooms.run());
}

} // namespace gridwright
