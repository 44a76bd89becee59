#include "core/search/kernels/passages.h"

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

/// Finds the dead ends in a row, and closes their passages up and down. On entry, `dead` holds the rooms that must be
/// kept. On return, it holds the dead ends.
void closeVerticalPassages(std::size_t words, const std::uint64_t* __restrict rights, std::uint64_t* __restrict ups,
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
/// Expands the low 32 bits to 32 bytes: `value` for a set bit, and 0 for a clear one.
GRIDWRIGHT_AVX2 __m256i bytesFromBits(std::uint64_t bits, char value)
{
    constexpr std::int64_t ones = 0x0101'0101'0101'0101;
    const __m256i spread =
        _mm256_shuffle_epi8(_mm256_set1_epi32(static_cast<int>(bits)), _mm256_setr_epi64x(0, ones, 2 * ones, 3 * ones));
    const __m256i own = _mm256_set1_epi64x(static_cast<std::int64_t>(0x8040'2010'0804'0201));
    return _mm256_and_si256(_mm256_cmpeq_epi8(_mm256_and_si256(spread, own), own), _mm256_set1_epi8(value));
}

GRIDWRIGHT_AVX2 void unpackWordWithAvx2(const std::array<std::uint64_t, 4>& passages, std::uint8_t* bytes)
{
    for (const int first : {0, 32}) {
        const __m256i rooms = bytesFromBits(passages[0] >> first, 1) | bytesFromBits(passages[1] >> first, 2) |
                              bytesFromBits(passages[2] >> first, 4) | bytesFromBits(passages[3] >> first, 8);
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(bytes + first), rooms);
    }
}
#endif

void unpackWord(const std::array<std::uint64_t, 4>& passages, std::uint8_t* bytes, [[maybe_unused]] bool hasAvx2)
{
#ifdef GRIDWRIGHT_AVX2
    if (hasAvx2)
        return unpackWordWithAvx2(passages, bytes);
#endif
    for (int room = 0; room < 64; ++room) {
        bytes[room] = static_cast<std::uint8_t>((passages[0] >> room & 1) | (passages[1] >> room & 1) << 1 |
                                                (passages[2] >> room & 1) << 2 | (passages[3] >> room & 1) << 3);
    }
}

} // namespace

Passages::Passages(GridSize rooms)
    : m_rooms(rooms), m_words((rooms.width + 63) / 64), m_bits(offsetOf(rooms.height + 1))
{
}

void Passages::recordOpenPosts(int row, const std::vector<std::uint64_t>& cells)
{
    if (!hasOpenPost(cells))
        return;
    for (std::size_t word = 0; word < cells.size(); ++word) {
        for (std::uint64_t posts = cells[word] & evenBits; posts != 0; posts &= posts - 1)
            m_openPosts.push_back({row, static_cast<int>(word) * 64 + std::countr_zero(posts)});
    }
}

std::optional<Passages> Passages::of(const Board& board, std::size_t mostOpenPosts)
{
    const RowPacker packer(board);
    std::vector<std::uint64_t> here(packer.words() + 2);
    std::vector<std::uint64_t> between(here.size());
    std::vector<std::uint64_t> below(here.size());
    Passages passages({board.grid.columns() / 2, board.grid.rows() / 2});
    const std::size_t words = packer.words();
    packer.pack(0, between.data());
    passages.recordOpenPosts(0, between);
    packer.pack(1, here.data());
    const bool isLattice = withBestInstructions([&] {
        for (int row = 0; row < passages.m_rooms.height; ++row, here.swap(below)) {
            packer.pack(2 * row + 2, between.data());
            packer.pack(2 * row + 3, below.data());
            passages.recordOpenPosts(2 * row + 2, between);
            if (passages.m_openPosts.size() > mostOpenPosts)
                return false;
            for (std::size_t word = 0; word < words; ++word)
                between[word] &= here[word] & below[word];
            gatherOddColumns(between, passages.down(row), passages.m_words);
            for (std::size_t word = 0; word < words; ++word)
                between[word] =
                    here[word] & (here[word] >> 1 | here[word + 1] << 63) & (here[word] >> 2 | here[word + 1] << 62);
            gatherOddColumns(between, passages.right(row), passages.m_words);
        }
        return true;
    });
    return isLattice ? std::optional(std::move(passages)) : std::nullopt;
}

std::int64_t Passages::sweep(const std::vector<Position>& kept, std::uint64_t* dead)
{
    constexpr int rowsPerSample = 32;
    const std::size_t words = m_words;
    const auto closeHorizontalPassages = [words](std::uint64_t* __restrict rights,
                                                 const std::uint64_t* __restrict ends) {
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
        closeVerticalPassages(words, right(row), down(row - 1), down(row), dead);
        // This is done one row later, because a load that spans two words is slow just after they were stored.
        if (row > 0)
            closeHorizontalPassages(right(row - 1), deadAbove);
        for (std::size_t word = 0; row % rowsPerSample == rowsPerSample / 2 && word < words; ++word)
            closed += std::popcount(dead[word]) * rowsPerSample;
    }
    if (m_rooms.height > 0)
        closeHorizontalPassages(right(m_rooms.height - 1), deadAbove);
    return closed;
}

void Passages::fillDeadEnds(const std::vector<Position>& kept)
{
    // A sweep passes over this many rooms in the time that a search takes for one.
    constexpr std::int64_t roomsSweptPerRoomSearched = 100;
    std::vector<std::uint64_t> dead(2 * (m_words + 1));
    withBestInstructions([&] {
        for (bool isWorthRepeating = true; isWorthRepeating;)
            isWorthRepeating = sweep(kept, dead.data()) * roomsSweptPerRoomSearched > m_rooms.cells();
    });
}

void Passages::unpackRow(int row, std::uint8_t* bytes) const
{
    const std::uint64_t* const rights = right(row);
    const std::uint64_t* const ups = down(row - 1);
    const std::uint64_t* const downs = down(row);
    withBestInstructions([=, words = m_words, hasAvx2 = usesAvx2()] {
        for (std::size_t word = 0; word < words; ++word) {
            unpackWord({ups[word], rights[word], downs[word], rights[word] << 1 | (rights - 1)[word] >> 63},
                       bytes + word * 64, hasAvx2);
        }
    });
}

} // namespace gridwright
