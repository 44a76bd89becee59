// How the rooms of a lattice are joined, and where they and their passages lie in the grid.

#include "core/grid/lattice.h"

#include "core/grid/grid_limits.h"

namespace gridwright {

namespace {

constexpr Position noRoom{-1, 0};

/// Whether the passage on that side belongs to the room, and not to its neighbour. See PassageBlock.
bool ownsPassage(Side side, Position neighbour)
{
    return side.direction == Direction::Left || (side.direction != Direction::Right && neighbour < side.room);
}

} // namespace

bool Lattice::isAllowed(const LatticePlan& plan)
{
    if (static_cast<std::size_t>(plan.kind) >= latticeKindTable().size() || plan.stagger > Stagger::EvenColumns)
        return false;
    const LatticeKindInfo& info = infoOf(plan.kind);
    const std::int64_t width = plan.rooms.width;
    const std::int64_t height = plan.rooms.height;
    if (width < 1 || height < 1 || plan.floors < 1 || (plan.floors > 1 && !info.takesFloors))
        return false;
    if (!plan.hasPassages)
        return !info.isSizedByRings && limits::allowsGrid(width, height * plan.floors);
    if (plan.stagger != Stagger::OddRows || plan.hasDiamonds)
        return false;
    if (info.isSizedByRings)
        return plan.rings() >= 1 && plan.rings() <= limits::latticeRings;
    return width <= limits::latticeSide && height * plan.floors <= limits::latticeSide &&
           plan.floors <= limits::floors && width * height * plan.floors <= limits::latticeRooms;
}

Lattice::Lattice(const LatticePlan& plan)
    : m_plan(plan), m_pattern(infoOf(plan.kind).makePattern(plan)), m_upstairs(m_pattern->spareDirection()),
      m_tunnels(m_pattern->tunnels()), m_roomsSize{m_pattern->roomsInRow(plan.rooms.height - 1),
                                                   plan.rooms.height * plan.floors}
{
    if (plan.floors > 1)
        m_stairs = {m_upstairs, opposite(m_upstairs)};
    addBlocks();
    placeFloors();
    prepareRows();
}

void Lattice::addBlocks()
{
    m_gridSize = {m_roomsSize.width + (hasPassages() ? 1 : 0), 0};
    const auto addForFloors = [this](std::string_view name, int floors, int rows) {
        for (int floor = 0; floor < floors; ++floor) {
            m_blocks.push_back({name, floor, m_gridSize.height, rows});
            m_gridSize.height += rows;
        }
    };
    addForFloors("rooms", m_plan.floors, m_plan.rooms.height);
    if (!hasPassages())
        return;
    m_passageBlocks = m_pattern->passageBlocks();
    for (std::size_t index = 0; index < m_passageBlocks.size(); ++index) {
        const PassageBlock& block = m_passageBlocks[index];
        addForFloors(block.name, m_plan.floors, m_plan.rooms.height + block.extraRows);
        for (std::size_t direction = 0; direction < m_passageBlockOf.size(); ++direction) {
            if (block.directions.has(static_cast<Direction>(direction)))
                m_passageBlockOf[direction] = index;
        }
    }
    addForFloors("stairs up", m_plan.floors - 1, m_plan.rooms.height);
}

void Lattice::prepareRows()
{
    m_rows.resize(m_roomsSize.height);
    for (int index = 0; index < m_roomsSize.height; ++index) {
        Row& row = m_rows[index];
        const int rowOnFloor = index % m_plan.rooms.height;
        row.floor = index / m_plan.rooms.height;
        row.rooms = m_pattern->roomsInRow(rowOnFloor);
        m_roomCount += row.rooms;
        if (!m_pattern->repeatsAlong(rowOnFloor) || row.rooms < 2 * rowMargin + 2)
            continue;
        row.repeatsUntil = row.rooms - rowMargin;
        for (const int column : {rowMargin, rowMargin + 1}) {
            const Position shift{0, column};
            for (const Exit& exit : computeExits({index, column}))
                row.exitsAtColumnZero[column & 1].add({exit.direction, exit.to - shift, exit.passage - shift});
        }
    }
}

Position Lattice::passageCell(std::size_t block, int floor, Position owner) const
{
    const Position shift = block < m_passageBlocks.size() ? m_passageBlocks[block].shift : Position();
    return owner + shift + Position{m_blocks[(1 + block) * m_plan.floors + floor].firstRow, 0};
}

ShortList<Exit> Lattice::computeExits(Position room) const
{
    const int floor = floorOf(room);
    const Position here = onFloor(room);
    ShortList<Exit> exits;
    for (const Direction direction : m_pattern->sidesOf(here)) {
        const Position next = m_pattern->neighbour(here, direction);
        Exit exit{direction, m_pattern->isRoom(next) ? room + (next - here) : noRoom};
        if (hasPassages())
            exit.passage = passageCell(m_passageBlockOf[static_cast<std::size_t>(direction)], floor,
                                       ownsPassage({here, direction}, next) ? here : next);
        exits.add(exit);
    }
    const Position oneFloor{m_plan.rooms.height, 0};
    const auto stairsAbove = [&](int lower) {
        return hasPassages() ? passageCell(m_passageBlocks.size(), lower, here) : Position();
    };
    if (floor + 1 < m_plan.floors)
        exits.add({m_upstairs, room + oneFloor, stairsAbove(floor)});
    if (floor > 0)
        exits.add({opposite(m_upstairs), room - oneFloor, stairsAbove(floor - 1)});
    return exits;
}

std::optional<Exit> Lattice::exitOf(Side side) const
{
    if (!isRoom(side.room))
        return std::nullopt;
    const auto exitIn = [&side](const ShortList<Exit>& exits, Position shift) -> std::optional<Exit> {
        // A route's next direction cannot be predicted, so the search does not stop at its find.
        const Exit* found = nullptr;
        for (const Exit& exit : exits)
            found = exit.direction == side.direction ? &exit : found;
        return found ? std::optional(Exit{side.direction, found->to + shift, found->passage + shift}) : std::nullopt;
    };
    const Row& row = m_rows[side.room.row];
    if (side.room.column < rowMargin || side.room.column >= row.repeatsUntil)
        return exitIn(computeExits(side.room), {});
    return exitIn(row.exitsAtColumnZero[side.room.column & 1], {0, side.room.column});
}

std::optional<Exit> Lattice::exitBetween(Position from, Position to) const
{
    std::optional<Exit> found;
    if (isRoom(from) && isRoom(to)) {
        forEachExit(from, [&](const Exit& exit) {
            if (exit.to == to)
                found = exit;
        });
    }
    return found;
}

std::optional<Side> Lattice::sideOfPassage(Position cell) const
{
    if (cell.row < m_roomsSize.height || !m_gridSize.contains(cell))
        return std::nullopt;
    const auto block = std::prev(std::ranges::upper_bound(m_blocks, cell.row, {}, &Block::firstRow));
    const std::size_t kind = static_cast<std::size_t>(block - m_blocks.begin()) / m_plan.floors - 1;
    const Position owner = cell - passageCell(kind, block->floor, {});
    const auto sideAt = [&](Position place) {
        std::optional<Side> found;
        const Position room = place + Position{block->floor * m_plan.rooms.height, 0};
        if (m_pattern->isRoom(place)) {
            forEachExit(room, [&](const Exit& exit) {
                if (exit.passage == cell)
                    found = Side{room, exit.direction};
            });
        }
        return found;
    };
    // A passage of the outer wall may belong to a place beyond the border, whose room is one of the cells around it.
    if (const std::optional<Side> side = sideAt(owner))
        return side;
    for (const Position offset : directionOffsets) {
        if (const std::optional<Side> side = sideAt(owner + offset))
            return side;
    }
    return std::nullopt;
}

Position Lattice::roomNear(Position at) const
{
    if (const std::optional<Side> side = sideOfPassage(at))
        return side->room;
    const int row = std::clamp(at.row, 0, m_roomsSize.height - 1);
    return {row, std::clamp(at.column, 0, roomsInRow(row) - 1)};
}

ShortList<Position> Lattice::rivalsOf(Side side) const
{
    ShortList<Position> passages;
    const Position here = onFloor(side.room);
    for (const Side& rival : m_pattern->rivalsOf({here, side.direction}))
        passages.add(exitOf({side.room + (rival.room - here), rival.direction}).value().passage);
    return passages;
}

double Lattice::leastSteps(Position from, Position to) const
{
    return m_pattern->leastSteps(onFloor(from), onFloor(to)) + std::abs(floorOf(from) - floorOf(to));
}

std::string_view Lattice::moveName(Side side) const
{
    if (isStairs(side.direction))
        return side.direction == m_upstairs ? "UP" : "DOWN";
    return side.direction == Direction::Portal ? "" : m_pattern->moveName({onFloor(side.room), side.direction});
}

} // namespace gridwright
