// Dijkstra's algorithm with a bucket queue, for eight moves and costs that scale to small whole numbers. One 64-bit
// word holds both a cell's distance and its cost, so a move reads and writes one array and needs no branch.
//
//     bit 63                             8 7        0
//        | best distance from the start   |   cost   |     wall: all 0      not reached: distance bits all 1
//        | level                |
//                               m_levelShift
//
// The high bits of the word are the cell's level, and each level has a bucket. A level spans no more than the cheapest
// move, so no cell in a bucket can improve another cell in it, and they can be expanded in any order. The route is
// traced back from the distances.

#include "core/base/processor.h"
#include "core/base/zeroed_array.h"
#include "core/search/kernels/cost_bytes.h"
#include "core/search/kernels/kernels.h"

namespace gridwright {
namespace {

class DiagonalCostSearch {
public:
    DiagonalCostSearch(const Search& search, const CostBytes& costs)
        // Each row takes an odd number of cache lines, so that the cells of a column do not all compete for the same
        // few cache sets.
        : m_search(search), m_stride((search.size().width + 8) / 8 * 8 | 8),
          m_cells(static_cast<std::size_t>(m_stride) * (search.size().height + 2) + 2),
          m_levelShift(63 - std::countl_zero(std::ranges::min(costs) * straightStep)),
          m_buckets(std::bit_ceil((largestCostByte * diagonalStep >> m_levelShift) + 2))
    {
        const Grid& grid = search.movement().puzzle().board.grid;
        for (int row = 0; row < grid.rows() && !search.control().cancelled(); ++row) {
            Word* const cells = &m_cells[indexOf({row, 0})];
            std::ranges::transform(grid.row(row), cells, [&costs](Cell cell) {
                return costs[cell] == blockedCell ? 0 : ~costBits | costs[cell];
            });
            for (int column = 0; search.inForce().has(Rule::Size) && column < grid.columns(); ++column)
                cells[column] = search.isOpen({row, column}) ? cells[column] : 0;
        }
        for (int move = 0; move < 8; ++move)
            m_steps[move] = directionOffsets[move].row * m_stride + directionOffsets[move].column;
    }

    Finding run()
    {
        m_cells[indexOf(m_search.start())] &= costBits;
        std::vector<std::uint32_t> current{indexOf(m_search.start())};
        const auto wordAt = [this](Position at) { return m_cells[indexOf(at)]; };
        constexpr double usualQueueEntriesPerCell = 1.5;
        constexpr std::size_t roundsBetweenReports = 16;
        std::size_t waiting = 0;
        std::size_t rounds = 0;
        double done = 0;
        for (Word level = 0;; ++level) {
            const Position end = std::ranges::min(m_search.ends(), {}, wordAt);
            done += static_cast<double>(current.size()) / usualQueueEntriesPerCell /
                    static_cast<double>(m_search.size().cells());
            if (rounds++ % roundsBetweenReports == 0 && !m_search.control().proceed(std::min(done, 1.0)))
                return std::nullopt;
            if (wordAt(end) >> m_levelShift <= level)
                return Arrival{routeTo(end), end};
            waiting += withBestInstructions([&] { return expand(current, level); });
            if (waiting == 0)
                return std::nullopt;
            while (bucketOf(level + 1).empty())
                ++level;
            current.clear();
            current.swap(bucketOf(level + 1));
            waiting -= current.size();
        }
    }

private:
    using Word = std::uint64_t; ///< A wall is 0, so min() never changes it.
    static constexpr Word costBits = 0xFF;
    // The ratio of these two step lengths equals the square root of 2 to about twelve digits.
    static constexpr Word straightStep = Word{470'832} << 8;
    static constexpr Word diagonalStep = Word{665'857} << 8;

    std::uint32_t indexOf(Position at) const { return (at.row + 1) * m_stride + at.column + 1; }
    std::vector<std::uint32_t>& bucketOf(Word level) { return m_buckets[level & (m_buckets.size() - 1)]; }
    static Word wordAfterMove(Word from, Word to, int move)
    {
        return (from & ~costBits) + (to & costBits) * ((move < 4 ? straightStep : diagonalStep) + 1);
    }

    /// Expands the cells of one level, and returns how many cells it added to the buckets.
    std::size_t expand(std::vector<std::uint32_t>& current, Word level)
    {
        Word* const cells = m_cells.data();
        const int shift = m_levelShift;
        // Drop stale entries: a cell that has moved to a lower level still has an entry in its old bucket.
        std::size_t count = 0;
        for (const std::uint32_t index : current) {
            current[count] = index;
            count += cells[index] >> shift == level ? 1 : 0;
        }
        if (m_found.size() <= 8 * count)
            m_found.resize(16 * count + 1);
        std::uint64_t* tail = m_found.data();
        const std::array<int, 8> steps = m_steps;
        const int neededSides = static_cast<int>(m_search.movement().rules().corners);
        for (std::size_t next = 0; next < count; ++next) {
            constexpr std::size_t prefetchDistance = 8;
            const Word* const upcoming = cells + current[std::min(next + prefetchDistance, count - 1)];
            for (const int step : {steps[4], steps[5], steps[6], steps[7]})
                __builtin_prefetch(upcoming + step);
            const std::uint32_t index = current[next];
            const Word from = cells[index];
            std::array<int, 4> isOpen{};
#pragma GCC unroll 8
            for (int move = 0; move < 8; ++move) {
                const std::uint32_t to = index + steps[move];
                const Word before = cells[to];
                if (move < 4)
                    isOpen[move] = before != 0 ? 1 : 0;
                const bool isCornerBlocked = move >= 4 && isOpen[move % 4] + isOpen[(move + 1) % 4] < neededSides;
                const Word after = std::min(before, wordAfterMove(from, before, move) | -Word{isCornerBlocked});
                cells[to] = after;
                *tail = after >> shift << 32 | to;
                tail += (after ^ before) >> shift != 0 ? 1 : 0;
            }
        }
        for (const std::uint64_t entry : std::span(m_found.data(), tail))
            bucketOf(entry >> 32).push_back(static_cast<std::uint32_t>(entry));
        return tail - m_found.data();
    }

    Route routeTo(Position at) const
    {
        std::vector<Direction> moves;
        for (; at != m_search.start(); at = at - offsetOf(moves.back())) {
            const Word here = m_cells[indexOf(at)];
            for (int move = 0; move < 8; ++move) {
                const auto by = static_cast<Direction>(move);
                const Word from = m_cells[indexOf(at) - m_steps[move]];
                if (from != 0 && from < here && wordAfterMove(from, here, move) == here &&
                    m_search.movement().tryMove({at - offsetOf(by)}, by).refusal == Refusal::None) {
                    moves.push_back(by);
                    break;
                }
            }
        }
        std::ranges::reverse(moves);
        return {at, std::move(moves)};
    }

    const Search& m_search;
    int m_stride;
    ZeroedArray<Word> m_cells;
    int m_levelShift;
    std::vector<std::vector<std::uint32_t>> m_buckets;
    std::array<int, 8> m_steps{};
    /// The low 32 bits hold a cell's index, and the high bits the low part of its level.
    std::vector<std::uint64_t> m_found;
};

} // namespace

Attempt searchDiagonalCosts(const Search& search)
{
    // Every end is checked after every bucket, which is too slow when there are many ends.
    constexpr std::size_t mostEnds = 256;
    const std::optional<CostBytes> costs = wholeCostsOf(search.movement().puzzle().board.legend);
    if (!costs || std::ranges::min(*costs) == 0 || search.ends().size() > mostEnds ||
        !search.inForce().has(Rule::Diagonals))
        return std::nullopt;
    return Attempt(std::in_place, DiagonalCostSearch(search, *costs).run());
}

} // namespace gridwright
