// Dijkstra's algorithm with a bucket queue (Dial's algorithm), for four moves and costs that scale to small whole
// numbers. A cost is paid on entering a cell and is the same from every side, so the first route that finds a cell is
// a cheapest one. No distances are stored: one byte holds a cell's cost until the cell is found, and after that the
// move that found it. Found cells wait in a ring of buckets, one for each total cost.
//
//     costs       bytes after expanding S     buckets, by total cost
//     S 3 1       S > 1                       0: empty   1: (1, 0)   2: empty   3: (0, 1)
//     1 2 1       v 2 1

#include "core/base/processor.h"
#include "core/base/zeroed_array.h"
#include "core/search/kernels/cost_bytes.h"
#include "core/search/kernels/kernels.h"

namespace gridwright {
namespace {

/// A byte below this value is a cost. Any other byte is blockedCell, or this value plus the Direction of the move that
/// found the cell.
constexpr std::uint8_t foundCell = largestCostByte + 1;

class CostSearch {
public:
    CostSearch(const Search& search, const CostBytes& costs)
        // Each row takes an odd number of cache lines, so that the cells of a column do not all compete for the same
        // few cache sets.
        : m_search(search), m_stride((search.size().width + 64) / 64 * 64 | 64),
          m_cells(static_cast<std::size_t>(m_stride) * (search.size().height + 2))
    {
        const Grid& grid = search.movement().puzzle().board.grid;
        std::fill_n(m_cells.data(), m_stride, blockedCell);
        std::fill_n(&m_cells[indexOf({grid.rows(), 0})], m_stride, blockedCell);
        for (int row = 0; row < grid.rows(); ++row) {
            std::uint8_t* const cells = &m_cells[indexOf({row, 0})];
            std::fill(std::ranges::transform(grid.row(row), cells, [&costs](Cell cell) { return costs[cell]; }).out,
                      cells + m_stride, blockedCell);
            for (int column = 0; search.inForce().has(Rule::Size) && column < grid.columns(); ++column)
                cells[column] = search.isOpen({row, column}) ? cells[column] : blockedCell;
        }
        std::uint8_t highestCost = 0;
        for (const std::uint8_t cost : costs)
            highestCost = std::max<std::uint8_t>(highestCost, cost == blockedCell ? 0 : cost);
        m_buckets.resize(std::bit_ceil(highestCost + 1U));
    }

    Finding run()
    {
        std::vector<std::pair<Position, std::uint8_t>> ends;
        for (const Position end : m_search.ends())
            ends.emplace_back(end, m_cells[indexOf(end)]);
        m_cells[indexOf(m_search.start())] = foundCell;
        std::vector<std::uint32_t> current{indexOf(m_search.start())};
        std::size_t count = 1;
        std::optional<Position> best;
        std::int64_t bestTotal = INT64_MAX;
        std::int64_t done = 0;
        for (std::int64_t total = 0; total < bestTotal;) {
            withBestInstructions([&] { expand(std::span(current).first(count), static_cast<std::size_t>(total)); });
            std::erase_if(ends, [&](const auto& end) {
                const bool isFound = m_cells[indexOf(end.first)] >= foundCell;
                if (isFound && total + end.second < bestTotal)
                    std::tie(best, bestTotal) = std::pair(end.first, total + end.second);
                return isFound;
            });
            constexpr int cellsBetweenReports = 1 << 18;
            const std::int64_t before = std::exchange(done, done + static_cast<std::int64_t>(count));
            if (before / cellsBetweenReports != done / cellsBetweenReports &&
                !m_search.control().proceed(static_cast<double>(done) / static_cast<double>(m_search.size().cells())))
                return std::nullopt;

            // Look at the current bucket again first, because cells with a cost of 0 were added to it.
            std::size_t emptyBuckets = 0;
            for (; emptyBuckets < m_buckets.size() && bucketOf(total).count == 0; ++emptyBuckets)
                ++total;
            if (emptyBuckets == m_buckets.size() || ends.empty())
                break;
            bucketOf(total).entries.swap(current);
            count = std::exchange(bucketOf(total).count, 0);
        }
        return best ? Finding({routeTo(*best), *best}) : std::nullopt;
    }

private:
    struct Bucket {
        std::vector<std::uint32_t> entries;
        std::size_t count = 0;
    };

    std::uint32_t indexOf(Position at) const { return (at.row + 1) * m_stride + at.column; }
    Bucket& bucketOf(std::size_t total) { return m_buckets[total & (m_buckets.size() - 1)]; }

    /// Finds the new neighbours of these cells without branching, and then puts them into their buckets. A single loop
    /// for both steps would stall on the writes to the buckets.
    void expand(std::span<const std::uint32_t> current, std::size_t total)
    {
        if (m_found.size() <= 4 * current.size())
            m_found.resize(8 * current.size());
        std::uint64_t* tail = m_found.data();
        std::uint8_t* const cells = m_cells.data();
        const std::array<int, 4> steps{-m_stride, 1, m_stride, -1};
        for (std::size_t index = 0; index < current.size(); ++index) {
            constexpr std::size_t prefetchDistance = 16;
            const std::uint8_t* const upcoming =
                cells + current[std::min(index + prefetchDistance, current.size() - 1)];
            __builtin_prefetch(upcoming + steps[0]);
            __builtin_prefetch(upcoming);
            __builtin_prefetch(upcoming + steps[2]);
            const std::uint32_t from = current[index];
#pragma GCC unroll 4
            for (int move = 0; move < 4; ++move) {
                const std::uint32_t to = from + steps[move];
                const std::uint64_t byte = cells[to];
                const std::uint64_t isNew = ~byte >> 7 & 1;
                cells[to] = static_cast<std::uint8_t>(byte ^ ((byte ^ (foundCell + move)) & -isNew));
                *tail = byte << 32 | to;
                tail += isNew;
            }
        }

        const std::span found(m_found.data(), tail);
        Bucket* const buckets = m_buckets.data();
        const std::size_t last = m_buckets.size() - 1;
        for (const std::uint64_t entry : found) {
            Bucket& bucket = buckets[(total + (entry >> 32)) & last];
            if (bucket.count == bucket.entries.size()) [[unlikely]]
                bucket.entries.resize(2 * bucket.count + 16);
            bucket.entries[bucket.count++] = static_cast<std::uint32_t>(entry);
        }
    }

    Route routeTo(Position at) const
    {
        std::vector<Direction> moves;
        for (; at != m_search.start(); at = at - offsetOf(moves.back()))
            moves.push_back(static_cast<Direction>(m_cells[indexOf(at)] - foundCell));
        std::ranges::reverse(moves);
        return {at, std::move(moves)};
    }

    const Search& m_search;
    int m_stride;
    ZeroedArray<std::uint8_t> m_cells;
    std::vector<Bucket> m_buckets;
    std::vector<std::uint64_t> m_found; ///< The low 32 bits hold a cell's index, and the high bits its cost.
};

} // namespace

Attempt searchSmallCosts(const Search& search)
{
    // Every end is checked after every bucket, which is too slow when there are many ends.
    constexpr std::size_t mostEnds = 256;
    const std::optional<CostBytes> costs = wholeCostsOf(search.movement().puzzle().board.legend);
    if (!costs || search.ends().size() > mostEnds)
        return std::nullopt;
    return Attempt(std::in_place, CostSearch(search, *costs).run());
}

} // namespace gridwright
