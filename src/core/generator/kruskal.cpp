// Kruskal's algorithm takes all possible passages in a random order, and opens each one whose two rooms are not yet
// connected. On a large maze, every step would miss the cache. The passages are therefore handled one block of rooms
// at a time, and nearly all of them can be decided inside their block. Only a passage between two rooms that are both
// connected to the block's border is deferred to a final pass over the whole maze. The result is the same maze.

#include "core/base/large_vector.h"
#include "core/generator/carver.h"

namespace gridwright {
namespace {

constexpr std::uint32_t blockSide = 64;
constexpr std::uint32_t blockRooms = blockSide * blockSide;
constexpr std::uint32_t blockPassages = 2 * blockRooms;

/// Numbers the rooms block by block. A passage's number is twice its room's number, plus 1 if it leads down instead of
/// to the right.
class Blocks {
public:
    explicit Blocks(const Grid& grid)
        : m_across((grid.columns() / 2 + blockSide - 1) / blockSide),
          m_count(m_across * ((grid.rows() / 2 + blockSide - 1) / blockSide))
    {
    }

    std::uint32_t count() const { return m_count; }
    /// The number used for every passage that would cross the outer wall. It is the first passage of a block that does
    /// not exist.
    std::uint32_t noPassage() const { return m_count * blockPassages; }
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
    Position cellOf(std::uint32_t passage) const { return room(passage / 2) + Carver::sides[1 + passage % 2]; }

private:
    std::uint32_t m_across;
    std::uint32_t m_count;
};

/// A union-find structure for the rooms of one block, with almost no branches. If a set touches the block's border, its
/// root is a room on that border.
class BlockSets {
public:
    BlockSets()
    {
        std::iota(m_parents.begin(), m_parents.end(), 0);
        m_weights.fill(1);
        for (std::uint32_t along = 0; along < blockSide; ++along) {
            for (const std::uint32_t room : {along, along * blockSide})
                m_weights[room] = m_weights[blockRooms - 1 - room] = blockRooms;
        }
    }

    std::uint32_t rootOf(std::uint32_t room)
    {
        std::uint16_t root = m_parents[m_parents[m_parents[room]]];
        while (m_parents[root] != root)
            root = m_parents[root];
        return m_parents[room] = root;
    }
    /// Merges the sets of two roots, which may be the same root. Returns true if both sets touch the border.
    bool join(std::uint32_t one, std::uint32_t other)
    {
        const std::uint32_t lighterWeight = std::min(m_weights[one], m_weights[other]);
        const std::uint32_t lighter = m_weights[one] == lighterWeight ? one : other;
        const std::uint32_t heavier = one ^ other ^ lighter;
        m_parents[lighter] = static_cast<std::uint16_t>(heavier);
        m_weights[heavier] += lighterWeight * std::uint32_t{one != other};
        return lighterWeight >= blockRooms;
    }

private:
    std::array<std::uint16_t, blockRooms> m_parents{};
    std::array<std::uint32_t, blockRooms> m_weights{};
};

constexpr std::uint32_t borderRooms = 4 * blockSide;

/// Returns the index of a room among the border rooms of all blocks.
std::uint32_t borderIndexOf(std::uint32_t room)
{
    const std::uint32_t row = room / blockSide % blockSide;
    const std::uint32_t column = room % blockSide;
    const bool isInARow = row == 0 || row == blockSide - 1;
    return room / blockRooms * borderRooms + (isInARow ? 4 * column + row % 2 : 4 * row + 2 + column % 2);
}

struct Deferred {
    std::uint32_t passage = UINT32_MAX;
    /// The border rooms, as borderIndexOf() numbers them, to which earlier passages have connected its two sides.
    std::array<std::uint32_t, 2> rooms{};
};

/// Returns all passages, in the order in which Random::take() would return them.
LargeVector<std::uint32_t> shuffledPassages(Carver& carver, const Blocks& blocks)
{
    LargeVector<std::uint32_t> passages;
    passages.reserve(std::size_t{2} * carver.roomCount());
    for (Position room{1, 1}; room.row < carver.grid.rows() - 1 && carver.proceed(carver.grid.columns());
         room.row += 2) {
        for (room.column = 1; room.column < carver.grid.columns() - 1; room.column += 2) {
            const std::uint32_t passage = 2 * blocks.numberOf(room);
            passages.push_back(room.column < carver.lastRoom().column ? passage : blocks.noPassage());
            passages.push_back(room.row < carver.lastRoom().row ? passage + 1 : blocks.noPassage());
        }
    }
    // The random indexes are drawn ahead of their use, so that the cache misses overlap.
    constexpr std::size_t prefetchDistance = 64;
    std::array<std::uint32_t, prefetchDistance> drawn{};
    const auto count = std::ssize(passages);
    for (std::ptrdiff_t left = count; left > -std::ssize(drawn) && carver.proceed(); --left) {
        std::uint32_t& index = drawn[static_cast<std::size_t>(left) % drawn.size()];
        if (left + std::ssize(drawn) <= count)
            std::swap(passages[index], passages[left + std::ssize(drawn) - 1]);
        if (left > 0) {
            index = carver.random.below(left);
            __builtin_prefetch(&passages[index]);
        }
    }
    std::ranges::reverse(passages);
    return passages;
}

void drawBlock(Carver& carver, Position first, const std::array<Cell, blockPassages>& passages)
{
    const int across = std::min<int>(blockSide, (carver.grid.columns() - first.column) / 2);
    for (int row = 0; row < std::min<int>(blockSide, (carver.grid.rows() - first.row) / 2); ++row) {
        Cell* const rooms = &carver.grid.writableRow(first.row + 2 * row)[first.column];
        Cell* const below = &carver.grid.writableRow(first.row + 2 * row + 1)[first.column];
        for (int column = 0; column < 2 * across; column += 2) {
            rooms[column] = Carver::floor;
            rooms[column + 1] = passages[2 * blockSide * row + column];
            below[column] = passages[2 * blockSide * row + column + 1];
        }
    }
}

/// Carves one block. Returns the passages that it defers, followed by a sentinel.
std::vector<Deferred> carveBlock(Carver& carver, const Blocks& blocks, std::uint32_t block,
                                 std::span<const std::uint16_t> passages)
{
    const std::uint32_t first = block * blockRooms;
    BlockSets sets;
    std::array<Cell, blockPassages> cells;
    cells.fill(Carver::wall);
    std::vector<Deferred> deferred;
    for (const std::uint32_t passage : passages) {
        const std::uint32_t room = passage / 2;
        const std::uint32_t step = 1 + passage % 2 * (blockSide - 1);
        if (const std::uint32_t last = step * (blockSide - 1); (room & last) == last) {
            const Position behind = blocks.cellOf(2 * first + passage) + Carver::sides[1 + passage % 2];
            deferred.push_back(
                {2 * first + passage, {borderIndexOf(first + room), borderIndexOf(blocks.numberOf(behind))}});
            continue;
        }
        const std::uint32_t one = sets.rootOf(room);
        const std::uint32_t other = sets.rootOf(room + step);
        const int opens = int{one != other};
        if ((int{sets.join(one, other)} & opens) != 0)
            deferred.push_back({2 * first + passage, {borderIndexOf(first + one), borderIndexOf(first + other)}});
        else
            cells[passage] = opens != 0 ? Carver::floor : Carver::wall;
    }
    drawBlock(carver, blocks.room(first), cells);
    deferred.emplace_back();
    return deferred;
}

std::vector<std::vector<Deferred>> carveBlocks(Carver& carver, const Blocks& blocks,
                                               std::span<const std::uint32_t> passages)
{
    std::vector<std::vector<std::uint16_t>> passagesOfBlocks(blocks.count() + 1);
    for (std::vector<std::uint16_t>& own : passagesOfBlocks)
        own.reserve(std::min<std::size_t>(blockPassages, passages.size()));
    for (auto passage = passages.begin(); passage != passages.end() && carver.proceed(); ++passage)
        passagesOfBlocks[*passage / blockPassages].push_back(*passage % blockPassages);
    std::vector<std::vector<Deferred>> deferred;
    for (std::uint32_t block = 0; block < blocks.count() && carver.proceed(blockPassages); ++block)
        deferred.push_back(carveBlock(carver, blocks, block, std::exchange(passagesOfBlocks[block], {})));
    deferred.push_back({Deferred()});
    return deferred;
}

/// Records the open passages in the order in which the plain algorithm would have opened them.
void recordInOrder(Carver& carver, const Blocks& blocks, std::span<const std::uint32_t> passages)
{
    for (const std::uint32_t passage : passages) {
        if (passage == blocks.noPassage() || !carver.isOpen(blocks.cellOf(passage)))
            continue;
        const Position cell = blocks.cellOf(passage);
        const Position side = Carver::sides[1 + passage % 2];
        for (const Position at : {cell - side, cell, cell + side})
            carver.record(at);
    }
}

} // namespace

void carveByKruskal(Carver& carver)
{
    const Blocks blocks(carver.grid);
    const LargeVector<std::uint32_t> passages = shuffledPassages(carver, blocks);
    const std::vector<std::vector<Deferred>> deferred = carveBlocks(carver, blocks, passages);
    std::vector<const Deferred*> nextOfBlock(deferred.size());
    std::ranges::transform(deferred, nextOfBlock.begin(), [](const std::vector<Deferred>& own) { return own.data(); });
    DisjointSets sets(blocks.count() * borderRooms);
    for (auto passage = passages.begin(); passage != passages.end() && carver.proceed(); ++passage) {
        if (const Deferred*& next = nextOfBlock[*passage / blockPassages]; next->passage == *passage) {
            if (sets.join(next->rooms[0], next->rooms[1]))
                carver.grid.set(blocks.cellOf(*passage), Carver::floor);
            ++next;
        }
    }
    if (carver.isRecording())
        recordInOrder(carver, blocks, passages);
}

} // namespace gridwright
