#include "core/generator/site.h"
#include "core/search/reach.h"

namespace gridwright {

namespace {

/// Each cell becomes what most of the nine round it are.
void smooth(Site& site)
{
    constexpr int majorityOfNine = 5;
    const Grid before = site.grid;
    for (int row = 1; row + 1 < before.rows(); ++row) {
        const std::array<std::span<const Cell>, 3> near{before.row(row - 1), before.row(row), before.row(row + 1)};
        const std::span<Cell> cells = site.grid.writableRow(row);
        for (int column = 1; column + 1 < before.columns() && site.goesOn(); ++column) {
            int walls = 0;
            for (const std::span<const Cell> line : near)
                walls += line[column - 1] + line[column] + line[column + 1];
            cells[column] = walls >= majorityOfNine ? Site::wall : Site::floor;
        }
    }
}

CellMask caveAround(const Site& site, Position seed)
{
    Board board{site.grid, {}, {}};
    board.legend.add({" ", Role::Floor});
    board.legend.add({"#", Role::Wall});
    return reachOf(Movement(board), {seed}, {})->cells;
}

/// Digs from one corner towards the other, and stops where it breaks into the cave.
void digTunnel(Site& site, Position from, Position to, const CellMask& cave)
{
    for (Position at = from; !cave.contains(at);) {
        site.open(at);
        const Position gap = to - at;
        if (gap == Position{})
            return;
        const bool changesRow =
            static_cast<int>(site.random.below(std::abs(gap.row) + std::abs(gap.column))) < std::abs(gap.row);
        at = at + (changesRow ? Position{gap.row > 0 ? 1 : -1, 0} : Position{0, gap.column > 0 ? 1 : -1});
    }
}

} // namespace

void carveCaves(Site& site)
{
    constexpr std::uint32_t floorPercent = 53;
    constexpr int smoothings = 4;
    for (int row = 1; row + 1 < site.grid.rows(); ++row) {
        for (int column = 1; column + 1 < site.grid.columns() && site.goesOn(); ++column) {
            if (site.random.below(100) < floorPercent)
                site.open({row, column});
        }
    }
    for (int round = 0; round < smoothings; ++round)
        smooth(site);

    const Position first{1, 1};
    const Position middle{site.grid.rows() / 2, site.grid.columns() / 2};
    digTunnel(site, first, middle, caveAround(site, middle));
    digTunnel(site, site.lastRoom(), first, caveAround(site, first));
    const CellMask cave = caveAround(site, first);
    site.grid = Grid(site.grid.size(), Site::wall);
    cave.forEach([&](Position at) { site.open(at); });
}

} // namespace gridwright
