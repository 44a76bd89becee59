#include "render/scene/overview.h"

#include <numeric>

namespace gridwright {

namespace {

Area blocksOf(Area cells, int shift)
{
    const int round = (1 << shift) - 1;
    return {cells.top >> shift, cells.left >> shift, (cells.bottom + round) >> shift, (cells.right + round) >> shift};
}

/// Sets each of `blocks` to the mean shade of its cells. Past the edge, the last row or column counts again.
template <int shift>
void reduce(const Grid& fine, const Shades& shades, Grid& coarse, Area blocks, const Control& control)
{
    constexpr int side = 1 << shift;
    const int lastColumn = fine.columns() - 1;
    for (int row = blocks.top; row < blocks.bottom && !control.cancelled(); ++row) {
        std::array<const Cell*, side> rows{};
        for (int down = 0; down < side; ++down)
            rows[down] = fine.row(std::min(row * side + down, fine.rows() - 1)).data();
        const std::span<Cell> means = coarse.writableRow(row);
        for (int column = blocks.left; column < blocks.right; ++column) {
            int sum = side * side - 1;
            for (int across = 0; across < side; ++across) {
                const int source = std::min(column * side + across, lastColumn);
                for (const Cell* cells : rows)
                    sum += shades[cells[source]];
            }
            means[column] = static_cast<Cell>(sum >> (2 * shift));
        }
    }
}

} // namespace

Shades shadesOf(const Legend& legend)
{
    constexpr std::uint8_t routeShade = 96;
    constexpr int highestCostShade = 128;
    double highestCost = 1;
    for (const Symbol& symbol : legend.symbols())
        highestCost = std::max(highestCost, symbol.cost);
    Shades shades{};
    for (int cell = 0; cell < legend.size(); ++cell) {
        const Symbol& symbol = legend.symbols()[cell];
        if (symbol.role == Role::Wall)
            shades[cell] = 255;
        else if (symbol.role == Role::Route || symbol.role == Role::Missing)
            shades[cell] = routeShade;
        else if (highestCost > 1 && (legend.numbersAreCosts() || symbol.cost > 1))
            shades[cell] = static_cast<std::uint8_t>(symbol.cost / highestCost * highestCostShade);
    }
    return shades;
}

Overview::Overview(const Board& board, const Control& control) : m_shades(shadesOf(board.legend))
{
    constexpr int smallestView = 128;
    const Area cells = Area::whole(board.grid.size());
    for (int shift = finestShift; std::max(cells.right, cells.bottom) >> (shift - 1) > smallestView; ++shift)
        m_levels.emplace_back(blocksOf(cells, shift).size(), 0);
    refresh(board.grid, cells, control);
}

void Overview::follow(const Board& board, const Edit& change, const Control& control)
{
    const Shades shades = shadesOf(board.legend);
    const int sharedSymbols = change.legend ? std::min(change.legend->size(), board.legend.size()) : 0;
    constexpr int cellsPerRunRefreshed = 64;
    const bool manyRuns =
        static_cast<std::int64_t>(change.runs.size()) > board.grid.size().cells() / cellsPerRunRefreshed;
    if (change.grid || manyRuns || !std::equal(shades.begin(), shades.begin() + sharedSymbols, m_shades.begin())) {
        *this = Overview(board, control);
        return;
    }
    m_shades = shades;
    for (const CellRun& run : change.runs)
        refresh(board.grid, {run.span.row, run.span.column, run.span.row + 1, run.span.column + run.span.length},
                control);
}

void Overview::refresh(const Grid& grid, Area cells, const Control& control)
{
    static const Shades unchanged = [] {
        Shades identity{};
        std::iota(identity.begin(), identity.end(), std::uint8_t{0});
        return identity;
    }();
    for (std::size_t level = 0; level < m_levels.size(); ++level) {
        const Area blocks = blocksOf(cells, finestShift + static_cast<int>(level));
        if (level == 0)
            reduce<finestShift>(grid, m_shades, m_levels[0], blocks, control);
        else
            reduce<1>(m_levels[level - 1], unchanged, m_levels[level], blocks, control);
    }
}

} // namespace gridwright
