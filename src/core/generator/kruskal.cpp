// Kruskal's maze takes all doors in a random order, and opens each whose rooms are not yet joined. On a large maze each
// of those would be a miss in the cache. So the doors of one block of rooms are taken at a time, and nearly all can be
// settled there. Only a door between rooms that both lead to the block's rim is put off to a pass over the whole maze.
// The maze is the same.

#include "core/base/large_vector.h"
#include "core/generator/site.h"

namespace gridwright {
namespace {

constexpr std::uint32_t blockSide = 64;
constexpr std::uint32_t blockRooms = blockSide * blockSide;
constexpr std::uint32_t blockDoors = 2 * blockRooms;

/// Rooms are numbered block by block. A door is its room's number times 2, plus 1 if it leads down and not to the
/// right.
class Blocks {
public:
    explicit Blocks(const Grid& grid)
        : m_across((grid.columns() / 2 + blockSide - 1) / blockSide),
          m_count(m_across * ((grid.rows() / 2 + blockSide - 1) / blockSide))
    {
    }

    std::uint32_t count() const { return m_count; }
    /// What stands for each door in the outer wall: the first of a block that does not exist.
    std::uint32_t noDoor() const { return m_count * blockDoors; }
    std::uint32_t numberOf(Position room) const
    {
        const std::uint32_t row = room.row / 2;
        const std::uint32_t column = room.column / 2;
        return (row / blockSide * m_across + column / blockSide) * blockRooms + row % blockSide * blockSide +
               column % blockSide;
    }
    Position room(std::uint32_t number) const
    {
        const std::uint32_t block = number / blockRooms;
        return {static_cast<int>(block / m_across * blockSide + number / blockSide % blockSide) * 2 + 1,
                static_cast<int>(block % m_across * blockSide + number % blockSide) * 2 + 1};
    }
    Position cellOf(std::uint32_t door) const { return room(door / 2) + Site::sides[1 + door % 2]; }

private:
    std::uint32_t m_across;
    std::uint32_t m_count;
};

/// Groups for the rooms of one block, with hardly a branch. A set that touches the rim is led from there.
class BlockGroups {
public:
    BlockGroups()
    {
        std::iota(m_leaders.begin(), m_leaders.end(), 0);
        m_weights.fill(1);
        for (std::uint32_t along = 0; along < blockSide; ++along) {
            for (const std::uint32_t room : {along, along * blockSide})
                m_weights[room] = m_weights[blockRooms - 1 - room] = blockRooms;
        }
    }

    std::uint32_t leaderOf(std::uint32_t room)
    {
        std::uint16_t leader = m_leaders[m_leaders[m_leaders[room]]];
        while (m_leaders[leader] != leader)
            leader = m_leaders[leader];
        return m_leaders[room] = leader;
    }
    /// Of two leaders, which may be the same. True if both touch the rim.
    bool join(std::uint32_t one, std::uint32_t other)
    {
        const std::uint32_t lighterWeight = std::min(m_weights[one], m_weights[other]);
        const std::uint32_t lighter = m_weights[one] == lighterWeight ? one : other;
        const std::uint32_t heavier = one ^ other ^ lighter;
        m_leaders[lighter] = static_cast<std::uint16_t>(heavier);
        m_weights[heavier] += lighterWeight * std::uint32_t{one != other};
        return lighterWeight >= blockRooms;
    }

private:
    std::array<std::uint16_t, blockRooms> m_leaders{};
    std::array<std::uint32_t, blockRooms> m_weights{};
};

constexpr std::uint32_t rimRooms = 4 * blockSide;

/// A number among the rooms on all rims.
std::uint32_t onRim(std::uint32_t room)
{
    const std::uint32_t row = room / blockSide % blockSide;
    const std::uint32_t column = room % blockSide;
    const bool isInARow = row == 0 || row == blockSide - 1;
    return room / blockRooms * rimRooms + (isInARow ? 4 * column + row % 2 : 4 * row + 2 + column % 2);
}

struct PutOff {
    std::uint32_t door = UINT32_MAX;
    std::array<std::uint32_t, 2> rooms{}; ///< By onRim(): joined to those on its two sides by the doors before it.
};

/// In the order in which Random::take() would give them.
LargeVector<std::uint32_t> shuffledDoors(Site& site, const Blocks& blocks)
{
    LargeVector<std::uint32_t> doors;
    doors.reserve(std::size_t{2} * site.roomCount());
    for (Position room{1, 1}; room.row < site.grid.rows() - 1 && site.goesOn(site.grid.columns()); room.row += 2) {
        for (room.column = 1; room.column < site.grid.columns() - 1; room.column += 2) {
            const std::uint32_t door = 2 * blocks.numberOf(room);
            doors.push_back(room.column < site.lastRoom().column ? door : blocks.noDoor());
            doors.push_back(room.row < site.lastRoom().row ? door + 1 : blocks.noDoor());
        }
    }
    // Drawn some way ahead, so that the misses in the cache overlap.
    constexpr std::size_t prefetchDistance = 64;
    std::array<std::uint32_t, prefetchDistance> drawn{};
    const auto count = std::ssize(doors);
    for (std::ptrdiff_t left = count; left > -std::ssize(drawn) && site.goesOn(); --left) {
        std::uint32_t& index = drawn[static_cast<std::size_t>(left) % drawn.size()];
        if (left + std::ssize(drawn) <= count)
            std::swap(doors[index], doors[left + std::ssize(drawn) - 1]);
        if (left > 0) {
            index = site.random.below(left);
            __builtin_prefetch(&doors[index]);
        }
    }
    std::ranges::reverse(doors);
    return doors;
}

void drawBlock(Site& site, Position first, const std::array<Cell, blockDoors>& doors)
{
    const int across = std::min<int>(blockSide, (site.grid.columns() - first.column) / 2);
    for (int row = 0; row < std::min<int>(blockSide, (site.grid.rows() - first.row) / 2); ++row) {
        Cell* const rooms = &site.grid.writableRow(first.row + 2 * row)[first.column];
        Cell* const below = &site.grid.writableRow(first.row + 2 * row + 1)[first.column];
        for (int column = 0; column < 2 * across; column += 2) {
            rooms[column] = Site::floor;
            rooms[column + 1] = doors[2 * blockSide * row + column];
            below[column] = doors[2 * blockSide * row + column + 1];
        }
    }
}

/// Gives the doors that it puts off, and then one that is none.
std::vector<PutOff> settleBlock(Site& site, const Blocks& blocks, std::uint32_t block,
                                std::span<const std::uint16_t> doors)
{
    const std::uint32_t first = block * blockRooms;
    BlockGroups groups;
    std::array<Cell, blockDoors> cells;
    cells.fill(Site::wall);
    std::vector<PutOff> putOff;
    for (const std::uint32_t door : doors) {
        const std::uint32_t room = door / 2;
        const std::uint32_t step = 1 + door % 2 * (blockSide - 1);
        if (const std::uint32_t last = step * (blockSide - 1); (room & last) == last) {
            const Position behind = blocks.cellOf(2 * first + door) + Site::sides[1 + door % 2];
            putOff.push_back({2 * first + door, {onRim(first + room), onRim(blocks.numberOf(behind))}});
            continue;
        }
        const std::uint32_t one = groups.leaderOf(room);
        const std::uint32_t other = groups.leaderOf(room + step);
        const int opens = int{one != other};
        if ((int{groups.join(one, other)} & opens) != 0)
            putOff.push_back({2 * first + door, {onRim(first + one), onRim(first + other)}});
        else
            cells[door] = opens != 0 ? Site::floor : Site::wall;
    }
    drawBlock(site, blocks.room(first), cells);
    putOff.emplace_back();
    return putOff;
}

std::vector<std::vector<PutOff>> settleBlocks(Site& site, const Blocks& blocks, std::span<const std::uint32_t> doors)
{
    std::vector<std::vector<std::uint16_t>> doorsOfBlocks(blocks.count() + 1);
    for (std::vector<std::uint16_t>& own : doorsOfBlocks)
        own.reserve(std::min<std::size_t>(blockDoors, doors.size()));
    for (auto door = doors.begin(); door != doors.end() && site.goesOn(); ++door)
        doorsOfBlocks[*door / blockDoors].push_back(*door % blockDoors);
    std::vector<std::vector<PutOff>> putOff;
    for (std::uint32_t block = 0; block < blocks.count() && site.goesOn(blockDoors); ++block)
        putOff.push_back(settleBlock(site, blocks, block, std::exchange(doorsOfBlocks[block], {})));
    putOff.push_back({PutOff()});
    return putOff;
}

} // namespace

void carveByKruskal(Site& site)
{
    const Blocks blocks(site.grid);
    const LargeVector<std::uint32_t> doors = shuffledDoors(site, blocks);
    const std::vector<std::vector<PutOff>> putOff = settleBlocks(site, blocks, doors);
    std::vector<const PutOff*> nextOfBlock(putOff.size());
    std::ranges::transform(putOff, nextOfBlock.begin(), [](const std::vector<PutOff>& own) { return own.data(); });
    Groups groups(blocks.count() * rimRooms);
    for (auto door = doors.begin(); door != doors.end() && site.goesOn(); ++door) {
        if (const PutOff*& next = nextOfBlock[*door / blockDoors]; next->door == *door) {
            if (groups.join(next->rooms[0], next->rooms[1]))
                site.open(blocks.cellOf(*door));
            ++next;
        }
    }
}

} // namespace gridwright
