#pragma once

#include "core/base/processor.h"
#include "core/search/kernels/tiles.h"

namespace gridwright {

/// Holds 16x8 cells of a breadth-first search. All cells of one wave have the same colour on a chessboard, so one word
/// holds a tile's part of the wave. Row r is byte r, and bit k is whichever of columns 2k and 2k + 1 has that colour.
struct WaveTile {
    struct Colour {
        std::uint64_t open; ///< The open cells that have not been visited yet.
        std::uint64_t frontier;
        /// Bit 1 of the distance of each visited cell. Before its visit, a cell is marked only if it is an end.
        std::uint64_t marked;
    };
    std::array<Colour, 2> colours;

    static constexpr int width = 16;

    /// Returns the bits of the rows whose first cell has this colour.
    static constexpr std::uint64_t rowsBeginningWith(int colour)
    {
        return std::uint64_t{0x00FF'00FF'00FF'00FF} << 8 * colour;
    }

    void setFloor(int column, std::uint64_t cells)
    {
        for (const int colour : {0, 1}) {
            const std::uint64_t rows = rowsBeginningWith(colour);
            std::uint64_t bits = ((cells & rows) | (cells >> 1 & ~rows)) & 0x5555'5555'5555'5555;
            bits = (bits | bits >> 1) & 0x3333'3333'3333'3333;
            colours[colour].open |= ((bits | bits >> 2) & 0x0F0F'0F0F'0F0F'0F0F) << column / 2;
        }
    }
};

/// Advances a wave of that colour by one step. It adds the open neighbours of a tile's `cells` to the other colour's
/// frontier, in five tiles: this one, and those above, left, right and below. It returns a bit for each of them, in
/// that order, whose frontier has just stopped being empty.
template <int Colour>
class WaveStep {
public:
    static unsigned advance(WaveTile* here, std::size_t stride, std::uint64_t cells)
    {
        const auto enter = [](WaveTile* there, std::uint64_t offered) {
            WaveTile::Colour& words = there->colours[1 - Colour];
            const std::uint64_t entering = offered & words.open;
            return unsigned{std::exchange(words.frontier, words.frontier | entering) < std::uint64_t{entering != 0}};
        };
        return enter(here, within(cells)) | enter(here - stride, cells << 56) << 1 |
               enter(here - 1, (cells & leavingLeft) << 7) << 2 | enter(here + 1, (cells & leavingRight) >> 7) << 3 |
               enter(here + stride, cells >> 56) << 4;
    }

#ifdef GRIDWRIGHT_AVX2
    GRIDWRIGHT_AVX2 static unsigned advanceWithAvx2(WaveTile* here, std::size_t stride, std::uint64_t cells)
    {
        // `open` and `frontier` are always loaded and stored as a pair, because a load stalls after a store of a
        // different size.
        const auto pairOf = [](WaveTile* there) { return reinterpret_cast<__m128i*>(&there->colours[1 - Colour]); };
        const __m256i aboveAndRight = _mm256_loadu2_m128i(pairOf(here + 1), pairOf(here - stride));
        const __m256i leftAndBelow = _mm256_loadu2_m128i(pairOf(here + stride), pairOf(here - 1));
        const __m256i open = _mm256_unpacklo_epi64(aboveAndRight, leftAndBelow);
        const __m256i before = _mm256_unpackhi_epi64(aboveAndRight, leftAndBelow);
        using Words = std::uint64_t __attribute__((vector_size(sizeof(__m256i))));
        const Words leaving = cells & Words{UINT64_MAX, leavingLeft, leavingRight, UINT64_MAX};
        const __m256i entering = open & reinterpret_cast<__m256i>(leaving << Words{56, 7, 0, 0} >> Words{0, 0, 7, 56});

        const __m128i own = _mm_loadu_si128(pairOf(here));
        const __m128i staying = _mm_slli_si128(own & _mm_cvtsi64_si128(static_cast<std::int64_t>(within(cells))), 8);
        _mm_storeu_si128(pairOf(here), own | staying);
        _mm256_storeu2_m128i(pairOf(here + 1), pairOf(here - stride), _mm256_unpacklo_epi64(open, before | entering));
        _mm256_storeu2_m128i(pairOf(here + stride), pairOf(here - 1), _mm256_unpackhi_epi64(open, before | entering));

        const __m128i isOwnNew = _mm_andnot_si128(_mm_cmpeq_epi64(staying, __m128i{}), _mm_cmpeq_epi64(own, __m128i{}));
        const __m256i areNew =
            _mm256_andnot_si256(_mm256_cmpeq_epi64(entering, __m256i{}), _mm256_cmpeq_epi64(before, __m256i{}));
        return _mm_movemask_pd(_mm_castsi128_pd(isOwnNew)) >> 1 | _mm256_movemask_pd(_mm256_castsi256_pd(areNew)) << 1;
    }
#endif

private:
    // One of a cell's two neighbours in its row has the same bit number. The other is on the left if the row begins
    // with this colour, and otherwise on the right.
    static constexpr std::uint64_t toLeft = WaveTile::rowsBeginningWith(Colour);
    static constexpr std::uint64_t leavingLeft = toLeft & tile::leftColumn;
    static constexpr std::uint64_t leavingRight = ~toLeft & tile::rightColumn;

    static constexpr std::uint64_t within(std::uint64_t cells)
    {
        return cells | cells << 8 | cells >> 8 | (cells & toLeft & ~tile::leftColumn) >> 1 |
               (cells & ~toLeft & ~tile::rightColumn) << 1;
    }
};

} // namespace gridwright
