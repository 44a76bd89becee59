#include "core/search/kernels/doors.h"

#include "core/base/processor.h"
#include "core/grid/row_packer.h"

#include <bit>

namespace gridwright {

namespace {

constexpr std::uint64_t evenBits = 0x5555'5555'5555'5555;

constexpr std::uint64_t gatherEvenBits(std::uint64_t bits)
{
    bits &= evenBits;
    bits = (bits | bits >> 1) & 0x3333'3333'3333'3333;
    bits = (bits | bits >> 2) & 0x0F0F'0F0F'0F0F'0F0F;
    bits = (bits | bits >> 4) & 0x00FF'00FF'00FF'00FF;
    bits = (bits | bits >> 8) & 0x0000'FFFF'0000'FFFF;
    return (bits | bits >> 16) & 0xFFFF'FFFF;
}

void gatherOddColumns(const std::vector<std::uint64_t>& cells, std::uint64_t* rooms, std::size_t words)
{
    for (std::size_t word = 0; word < words; ++word)
        rooms[word] = gatherEvenBits(cells[2 * word] >> 1) | gatherEvenBits(cells[2 * word + 1] >> 1) << 32;
}

bool hasOpenPost(const std::vector<std::uint64_t>& cells)
{
    std::uint64_t any = 0;
    for (const std::uint64_t word : cells)
        any |= word;
    return (any & evenBits) != 0;
}

/// Of the dead ends in a row. `dead` comes with the rooms that are kept, and leaves with the dead ends.
void closeUprightDoors(std::size_t words, const std::uint64_t* __restrict rights, std::uint64_t* __restrict ups,
                       std::uint64_t* __restrict downs, std::uint64_t* __restrict dead)
{
    for (std::size_t word = 0; word < words; ++word) {
        const std::uint64_t lefts = rights[word] << 1 | (rights - 1)[word] >> 63;
        const std::uint64_t ends = (lefts ^ rights[word] ^ ups[word] ^ downs[word]) &
                                   ~((lefts & rights[word]) | (ups[word] & downs[word]) | dead[word]);
        dead[word] = ends;
        ups[word] &= ~ends;
        downs[word] &= ~ends;
    }
}

#ifdef GRIDWRIGHT_AVX2
/// 32 bytes, each `value` where its bit is set.
GRIDWRIGHT_AVX2 __m256i bytesFromBits(std::uint64_t bits, char value)
{
    constexpr std::int64_t ones = 0x0101'0101'0101'0101;
    const __m256i spread =
        _mm256_shuffle_epi8(_mm256_set1_epi32(static_cast<int>(bits)), _mm256_setr_epi64x(0, ones, 2 * ones, 3 * ones));
    const __m256i own = _mm256_set1_epi64x(static_cast<std::int64_t>(0x8040'2010'0804'0201));
    return _mm256_and_si256(_mm256_cmpeq_epi8(_mm256_and_si256(spread, own), own), _mm256_set1_epi8(value));
}

GRIDWRIGHT_AVX2 void spellOutWithAvx2(const std::array<std::uint64_t, 4>& doors, std::uint8_t* bytes)
{
    for (const int first : {0, 32}) {
        const __m256i rooms = bytesFromBits(doors[0] >> first, 1) | bytesFromBits(doors[1] >> first, 2) |
                              bytesFromBits(doors[2] >> first, 4) | bytesFromBits(doors[3] >> first, 8);
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(bytes + first), rooms);
    }
}
#endif

void spellOutWord(const std::array<std::uint64_t, 4>& doors, std::uint8_t* bytes, [[maybe_unused]] bool hasAvx2)
{
#ifdef GRIDWRIGHT_AVX2
    if (hasAvx2)
        return spellOutWithAvx2(doors, bytes);
#endif
    for (int room = 0; room < 64; ++room) {
        bytes[room] = static_cast<std::uint8_t>((doors[0] >> room & 1) | (doors[1] >> room & 1) << 1 |
                                                (doors[2] >> room & 1) << 2 | (doors[3] >> room & 1) << 3);
    }
}

} // namespace

Doors::Doors(GridSize rooms) : m_rooms(rooms), m_words((rooms.width + 63) / 64), m_bits(offsetOf(rooms.height + 1)) {}

void Doors::notePosts(int row, const std::vector<std::uint64_t>& cells)
{
    if (!hasOpenPost(cells))
        return;
    for (std::size_t word = 0; word < cells.size(); ++word) {
        for (std::uint64_t posts = cells[word] & evenBits; posts != 0; posts &= posts - 1)
            m_openPosts.push_back({row, static_cast<int>(word) * 64 + std::countr_zero(posts)});
    }
}

std::optional<Doors> Doors::of(const Board& board, std::size_t mostOpenPosts)
{
    const RowPacker packer(board);
    std::vector<std::uint64_t> here(packer.words() + 2);
    std::vector<std::uint64_t> between(here.size());
    std::vector<std::uint64_t> below(here.size());
    Doors doors({board.grid.columns() / 2, board.grid.rows() / 2});
    const std::size_t words = packer.words();
    packer.pack(0, between.data());
    doors.notePosts(0, between);
    packer.pack(1, here.data());
    const bool isLattice = withBestInstructions([&] {
        for (int row = 0; row < doors.m_rooms.height; ++row, here.swap(below)) {
            packer.pack(2 * row + 2, between.data());
            packer.pack(2 * row + 3, below.data());
            doors.notePosts(2 * row + 2, between);
            if (doors.m_openPosts.size() > mostOpenPosts)
                return false;
            for (std::size_t word = 0; word < words; ++word)
                between[word] &= here[word] & below[word];
            gatherOddColumns(between, doors.down(row), doors.m_words);
            for (std::size_t word = 0; word < words; ++word)
                between[word] =
                    here[word] & (here[word] >> 1 | here[word + 1] << 63) & (here[word] >> 2 | here[word + 1] << 62);
            gatherOddColumns(between, doors.right(row), doors.m_words);
        }
        return true;
    });
    return isLattice ? std::optional(std::move(doors)) : std::nullopt;
}

std::int64_t Doors::sweep(const std::vector<Position>& kept, std::uint64_t* dead)
{
    constexpr int rowsToASample = 32;
    const std::size_t words = m_words;
    const auto closeSideDoors = [words](std::uint64_t* __restrict rights, const std::uint64_t* __restrict ends) {
        for (std::size_t word = 0; word < words; ++word)
            rights[word] &= ~(ends[word] | ends[word] >> 1 | ends[word + 1] << 63);
    };
    std::uint64_t* deadAbove = dead + words + 1;
    std::int64_t closed = 0;
    auto nextKept = kept.begin();
    for (int row = 0; row < m_rooms.height; ++row, std::swap(dead, deadAbove)) {
        std::fill_n(dead, words, 0);
        for (; nextKept != kept.end() && nextKept->row == row; ++nextKept)
            dead[nextKept->column / 64] |= std::uint64_t{1} << nextKept->column % 64;
        closeUprightDoors(words, right(row), down(row - 1), down(row), dead);
        // A row late, since a processor is slow to load across two words that it has just stored.
        if (row > 0)
            closeSideDoors(right(row - 1), deadAbove);
        for (std::size_t word = 0; row % rowsToASample == rowsToASample / 2 && word < words; ++word)
            closed += std::popcount(dead[word]) * rowsToASample;
    }
    if (m_rooms.height > 0)
        closeSideDoors(right(m_rooms.height - 1), deadAbove);
    return closed;
}

void Doors::fillDeadEnds(const std::vector<Position>& kept)
{
    // A sweep passes over this many rooms in the time that a search takes for one.
    constexpr std::int64_t sweptForOneSearched = 100;
    std::vector<std::uint64_t> dead(2 * (m_words + 1));
    withBestInstructions([&] {
        for (bool pays = true; pays;)
            pays = sweep(kept, dead.data()) * sweptForOneSearched > m_rooms.cells();
    });
}

void Doors::spellOut(int row, std::uint8_t* bytes) const
{
    const std::uint64_t* const rights = right(row);
    const std::uint64_t* const ups = down(row - 1);
    const std::uint64_t* const downs = down(row);
    withBestInstructions([=, words = m_words, hasAvx2 = usesAvx2()] {
        for (std::size_t word = 0; word < words; ++word) {
            spellOutWord({ups[word], rights[word], downs[word], rights[word] << 1 | (rights - 1)[word] >> 63},
                         bytes + word * 64, hasAvx2);
        }
    });
}

} // namespace gridwright
