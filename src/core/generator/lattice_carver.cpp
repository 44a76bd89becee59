#include "core/generator/lattice_carver.h"

#include "core/search/states.h"

namespace gridwright {

LatticeCarver::LatticeCarver(Board closed, Position firstRoom, std::uint64_t seed, const Control& control,
                             std::vector<Position>* opened)
    : CarvingTools(seed, control, opened), board(std::move(closed)), m_stairs(board.grid.size())
{
    if (lattice().plan().kind == LatticeKind::Weave)
        buildBridges();
    if (lattice().plan().floors > 1)
        chooseStairs();
    buildGraph(firstRoom);
    setRoomCount(static_cast<std::uint32_t>(m_firstWay.size() - 1));
    m_isOpen.resize(roomCount());
}

void LatticeCarver::openCell(Position passage)
{
    board.grid.set(passage, Carver::floor);
    record(passage);
}

void LatticeCarver::open(Room room)
{
    if (m_isOpen[room])
        return;
    m_isOpen[room] = true;
    for (std::uint32_t member = m_firstMember[room]; member < m_firstMember[room + 1] && isRecording(); ++member) {
        record(m_members[member]);
        lattice().forEachExit(m_members[member], [this](const Exit& exit) {
            if (isOpenSide(board, exit))
                record(exit.passage);
        });
    }
}

void LatticeCarver::openPassage(Room /*room*/, Way way)
{
    const auto cell = static_cast<int>(way.passage);
    openCell({cell / board.grid.columns(), cell % board.grid.columns()});
}

// No two bridges touch, not even at a corner. The rooms round each one then keep the maze in one piece.
void LatticeCarver::buildBridges()
{
    constexpr std::uint32_t percentOfPlacesUsed = 80;
    const GridSize size = lattice().roomsSize();
    const auto numberOfRoom = [size](Position room) {
        return static_cast<std::uint32_t>(room.row * size.width + room.column);
    };
    std::vector<Position> places;
    lattice().forEachRoom([&](Position room) {
        if (std::ranges::all_of(directionOffsets, [&](Position offset) {
                return size.contains(room + offset) && !board.isOutside(room + offset);
            }))
            places.push_back(room);
    });
    CellMask isTaken(size);
    DisjointSets joined(size.cells());
    for (bool isFirst = true; !places.empty() && proceed(); isFirst = false) {
        const Position bridge = random.take(places);
        const Position along = random.below(2) == 0 ? Position{1, 0} : Position{0, 1};
        const Position across{along.column, along.row};
        std::array<std::uint32_t, 4> roots{};
        std::ranges::transform(Carver::sides, roots.begin(),
                               [&](Position side) { return joined.rootOf(numberOfRoom(bridge + side)); });
        std::ranges::sort(roots);
        const bool closesLoop = std::ranges::adjacent_find(roots) != roots.end();
        if (isTaken.contains(bridge) || closesLoop || (!isFirst && random.below(100) >= percentOfPlacesUsed))
            continue;
        for (const Position offset : directionOffsets)
            isTaken.insert(bridge + offset);
        for (const auto& [from, to] :
             {std::pair(bridge - along, bridge), {bridge, bridge + along}, {bridge - across, bridge + across}}) {
            joined.join(numberOfRoom(from), numberOfRoom(to));
            board.grid.set(lattice().exitBetween(from, to).value().passage, Carver::floor);
        }
    }
}

// No room gets stairs both up and down, and no corner gets any, because the ends lie there. A floor that is too small
// for that gets its stairs all the same.
void LatticeCarver::chooseStairs()
{
    constexpr std::size_t roomsPerStairs = 14;
    std::vector<std::vector<Position>> floors(lattice().plan().floors);
    lattice().forEachRoom([&](Position room) {
        if (!board.isOutside(room))
            floors[lattice().floorOf(room)].push_back(room);
    });
    floors.pop_back();
    const auto isInCorner = [this](Position room) {
        int outerWalls = 0;
        lattice().forEachExit(room, [&](const Exit& exit) { outerWalls += leadsInside(board, exit) ? 0 : 1; });
        return outerWalls > 1;
    };
    for (std::vector<Position>& rooms : floors) {
        std::size_t wanted = (rooms.size() + roomsPerStairs - 1) / roomsPerStairs;
        while (wanted > 0) {
            const Position room = random.take(rooms);
            const std::optional<Exit> down = lattice().exitOf({room, opposite(lattice().upstairs())});
            const bool isTaken = (down && m_stairs.contains(down->passage)) || isInCorner(room);
            if (isTaken && rooms.size() >= wanted)
                continue;
            m_stairs.insert(lattice().exitOf({room, lattice().upstairs()}).value().passage);
            --wanted;
        }
    }
}

bool LatticeCarver::mayOpen(Position room, const Exit& exit) const
{
    if (!leadsInside(board, exit) || lattice().isTunnel(exit.direction) || isOpenSide(board, exit))
        return false;
    return lattice().isStairs(exit.direction) ? m_stairs.contains(exit.passage)
                                              : isFreeToOpen(board, {room, exit.direction});
}

// The rooms are numbered in the order in which a breadth-first search finds them.
void LatticeCarver::buildGraph(Position firstRoom)
{
    CellTable<Room> numbersFromOne(lattice().roomsSize());
    const auto addRoom = [&](Position first) {
        m_firstMember.push_back(static_cast<std::uint32_t>(m_members.size()));
        const auto number = static_cast<Room>(m_firstMember.size());
        numbersFromOne[first] = number;
        m_members.push_back(first);
        for (std::size_t member = m_members.size() - 1; member < m_members.size(); ++member) {
            lattice().forEachExit(m_members[member], [&](const Exit& exit) {
                if (isOpenSide(board, exit) && std::exchange(numbersFromOne[exit.to], number) == 0)
                    m_members.push_back(exit.to);
            });
        }
    };
    addRoom(firstRoom);
    // The list grows while it is read.
    std::size_t next = 0;
    while (next < m_members.size()) {
        const Position room = m_members[next++];
        if (m_firstWay.size() < numbersFromOne[room])
            m_firstWay.push_back(static_cast<std::uint32_t>(m_ways.size()));
        lattice().forEachExit(room, [&](const Exit& exit) {
            if (!mayOpen(room, exit))
                return;
            if (numbersFromOne[exit.to] == 0)
                addRoom(exit.to);
            if (numbersFromOne[exit.to] != numbersFromOne[room])
                m_ways.push_back(
                    {numbersFromOne[exit.to] - 1,
                     static_cast<std::uint32_t>(exit.passage.row * board.grid.columns() + exit.passage.column)});
        });
    }
    m_firstMember.push_back(static_cast<std::uint32_t>(m_members.size()));
    m_firstWay.push_back(static_cast<std::uint32_t>(m_ways.size()));
}

} // namespace gridwright
