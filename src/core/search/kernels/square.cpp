// Finds the best budget of every cell of a Square by repeated sweeps, eight cells to a vector instruction. A sweep
// relaxes each row from the row before it, by the straight move and by both diagonal moves:
//
//     row before     a   b   c
//                      \ | /         x = max(x, b - straight, a - diagonal, c - diagonal)
//     this row           x
//
// The square is swept down and up. Then it is transposed and swept again, which covers the moves to the right and to
// the left. This repeats until no cell changes.

#include "core/search/kernels/square.h"

#include "core/base/processor.h"

#include <bit>

namespace gridwright {
namespace {

constexpr int lanes = 8;
constexpr int parts = Square::side / lanes;
enum class CornerCutting { Forbidden, Allowed };
using Changes = Square::Changes;
using Lanes = Budget __attribute__((vector_size(lanes * sizeof(Budget))));
using UnalignedLanes __attribute__((aligned(alignof(Budget)), may_alias)) = Lanes;
using UnsignedLanes = std::uint32_t __attribute__((vector_size(sizeof(Lanes))));
/// A line as vectors, with one vector of unreached cells at each end.
using PaddedLine = std::array<Lanes, parts + 2>;

// Vectors are passed by reference, because code with and without AVX2 would pass them by value in different ways.

void load(Lanes& cells, const Square::Line& line, int first)
{
    cells = *reinterpret_cast<const UnalignedLanes*>(&line[first]);
}

void store(const Lanes& cells, Square::Line& line, int first)
{
    *reinterpret_cast<UnalignedLanes*>(&line[first]) = cells;
}

/// The lanes of `other` are numbered after those of `one`.
template <int... Lane>
void shuffle(Lanes& result, const Lanes& one, const Lanes& other)
{
#ifdef __clang__
    result = __builtin_shufflevector(one, other, Lane...);
#else
    result = __builtin_shuffle(one, other, Lanes{Lane...});
#endif
}

template <typename Vector>
void raiseTo(Vector& cells, const Vector& least)
{
    cells = cells > least ? cells : least;
}

/// Finds, for each cell of a part, the larger of its left and right neighbours.
void bestBeside(Lanes& best, const PaddedLine& line, int part)
{
    Lanes right;
    shuffle<7, 8, 9, 10, 11, 12, 13, 14>(best, line[part - 1], line[part]);
    shuffle<1, 2, 3, 4, 5, 6, 7, 8>(right, line[part], line[part + 1]);
    raiseTo(best, right);
}

std::uint32_t unionOf(const Lanes& bits)
{
    Lanes all = bits;
    Lanes other;
    shuffle<4, 5, 6, 7, 0, 1, 2, 3>(other, all, all);
    all |= other;
    shuffle<2, 3, 0, 1, 6, 7, 4, 5>(other, all, all);
    all |= other;
    return all[0] | all[1];
}

/// Relaxes the cells of a part by the moves from the line before. `cell >> 31` is all ones for a wall and otherwise 0,
/// so `x | cell >> 31` is a wall if the cell is one, and otherwise x.
template <CornerCutting Cutting>
void relaxPart(Lanes& cells, const PaddedLine& before, const PaddedLine& withOpenCellAhead, int part)
{
    Lanes best;
    bestBeside(best, withOpenCellAhead, part);
    if constexpr (Cutting == CornerCutting::Allowed) {
        Lanes any;
        bestBeside(any, before, part);
        raiseTo(best, any | before[part] >> 31);
    } else {
        best |= before[part] >> 31;
    }
    best -= Square::diagonal;
    Lanes ahead = before[part] - Square::straight;
    raiseTo(ahead, Lanes{});
    raiseTo(best, ahead);
    // Walls are stored as the largest unsigned value, so an unsigned max() keeps them.
    auto raised = reinterpret_cast<UnsignedLanes>(cells);
    raiseTo(raised, reinterpret_cast<UnsignedLanes>(best));
    cells = reinterpret_cast<Lanes>(raised);
}

/// Sweeps down (Step is 1) or up (Step is -1) from the rows that have changed, until it has passed them all and a row
/// stays the same.
template <CornerCutting Cutting, int Step>
Changes sweep(Square& square, std::uint32_t newRows)
{
    const int top = std::countr_zero(newRows);
    const int bottom = std::bit_width(newRows) - 1;
    PaddedLine before{};
    PaddedLine rowsOfColumns{};
#pragma GCC unroll 4
    for (int part = 1; part <= parts; ++part)
        load(before[part], square.lines[Step > 0 ? top : bottom], (part - 1) * lanes);
    for (int row = (Step > 0 ? top : bottom) + Step; row >= 0 && row < Square::side; row += Step) {
        PaddedLine here{};
        PaddedLine withOpenCellAhead{};
#pragma GCC unroll 4
        for (int part = 1; part <= parts; ++part) {
            load(here[part], square.lines[row], (part - 1) * lanes);
            withOpenCellAhead[part] = before[part] | here[part] >> 31;
        }
        Lanes isSame = ~Lanes{};
#pragma GCC unroll 4
        for (int part = 1; part <= parts; ++part) {
            const Lanes old = here[part];
            relaxPart<Cutting>(here[part], before, withOpenCellAhead, part);
            store(here[part], square.lines[row], (part - 1) * lanes);
            rowsOfColumns[part] |= ~(old == here[part]) & static_cast<Budget>(1U << row);
            isSame &= old == here[part];
        }
        if ((Step > 0 ? row > bottom : row < top) && unionOf(~isSame) == 0)
            break;
#pragma GCC unroll 4
        for (int part = 1; part <= parts; ++part)
            before[part] = here[part];
    }
    Lanes rows{};
    Lanes columns{};
#pragma GCC unroll 4
    for (int part = 1; part <= parts; ++part) {
        rows |= rowsOfColumns[part];
        columns |= (rowsOfColumns[part] != 0) & Lanes{1, 2, 4, 8, 16, 32, 64, 128} << (part - 1) * lanes;
    }
    return {unionOf(rows), unionOf(columns)};
}

/// Copies the changed blocks of 8x8 cells to `to`, with rows and columns exchanged.
void transpose(const Square& from, Changes changes, Square& to)
{
    for (int top = 0; top < Square::side; top += lanes) {
        for (int left = 0; left < Square::side; left += lanes) {
            if ((changes.rows >> top & 0xFF) == 0 || (changes.columns >> left & 0xFF) == 0)
                continue;
            std::array<Lanes, lanes> rows;
            std::array<Lanes, lanes> mixed;
#pragma GCC unroll 8
            for (int row = 0; row < lanes; ++row)
                load(rows[row], from.lines[top + row], left);
#pragma GCC unroll 4
            for (int row = 0; row < lanes; row += 2) {
                shuffle<0, 8, 1, 9, 4, 12, 5, 13>(mixed[row], rows[row], rows[row + 1]);
                shuffle<2, 10, 3, 11, 6, 14, 7, 15>(mixed[row + 1], rows[row], rows[row + 1]);
            }
#pragma GCC unroll 4
            for (int row = 0; row < lanes; row += 2) {
                const int source = (row & 4) + row % 4 / 2;
                shuffle<0, 1, 8, 9, 4, 5, 12, 13>(rows[row], mixed[source], mixed[source + 2]);
                shuffle<2, 3, 10, 11, 6, 7, 14, 15>(rows[row + 1], mixed[source], mixed[source + 2]);
            }
#pragma GCC unroll 4
            for (int row = 0; row < lanes / 2; ++row) {
                shuffle<0, 1, 2, 3, 8, 9, 10, 11>(mixed[row], rows[row], rows[row + 4]);
                shuffle<4, 5, 6, 7, 12, 13, 14, 15>(mixed[row + 4], rows[row], rows[row + 4]);
            }
#pragma GCC unroll 8
            for (int row = 0; row < lanes; ++row)
                store(mixed[row], to.lines[left + row], top);
        }
    }
}

template <CornerCutting Cutting>
void sweepUntilStable(Square& square, Changes changes)
{
    alignas(sizeof(Lanes)) Square transposed;
    Square* swept = &square;
    Square* other = &transposed;
    // The rows that the next sweep down and the next sweep up must start from, in the swept copy and in the other.
    std::array<std::uint32_t, 2> dirtyRows{changes.rows, changes.rows};
    std::array<std::uint32_t, 2> otherDirtyRows{changes.columns, changes.columns};
    for (bool isFirst = true; (dirtyRows[0] | dirtyRows[1] | otherDirtyRows[0] | otherDirtyRows[1]) != 0;
         isFirst = false) {
        const Changes down = dirtyRows[0] != 0 ? sweep<Cutting, 1>(*swept, dirtyRows[0]) : Changes();
        dirtyRows[1] |= down.rows;
        const Changes up = dirtyRows[1] != 0 ? sweep<Cutting, -1>(*swept, dirtyRows[1]) : Changes();
        const Changes both{down.rows | up.rows, down.columns | up.columns};
        transpose(*swept, isFirst ? Changes{~0U, ~0U} : both, *other);
        dirtyRows = {otherDirtyRows[0] | both.columns, otherDirtyRows[1] | both.columns};
        otherDirtyRows = {up.rows, 0};
        std::swap(swept, other);
    }
}

} // namespace

void Square::settle(Changes changes, bool cutCorners)
{
    withBestInstructions([&] {
        if (cutCorners)
            sweepUntilStable<CornerCutting::Allowed>(*this, changes);
        else
            sweepUntilStable<CornerCutting::Forbidden>(*this, changes);
    });
}

} // namespace gridwright
