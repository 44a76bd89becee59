#include "core/generator/carver.h"
#include "core/search/reach.h"

namespace gridwright {

namespace {

/// Sets each cell to the majority value of its 3x3 neighbourhood.
void smooth(Carver& carver)
{
    constexpr int majorityOfNine = 5;
    const Grid before = carver.grid;
    for (int row = 1; row + 1 < before.rows(); ++row) {
        const std::array<std::span<const Cell>, 3> near{before.row(row - 1), before.row(row), before.row(row + 1)};
        const std::span<Cell> cells = carver.grid.writableRow(row);
        for (int column = 1; column + 1 < before.columns() && carver.proceed(); ++column) {
            int walls = 0;
            for (const std::span<const Cell> line : near)
                walls += line[column - 1] + line[column] + line[column + 1];
            cells[column] = walls >= majorityOfNine ? Carver::wall : Carver::floor;
        }
    }
}

CellMask caveAround(const Carver& carver, Position seed)
{
    Board board{carver.grid, {}, {}};
    board.legend.add({" ", Role::Floor});
    board.legend.add({"#", Role::Wall});
    return reachOf(Movement(board), {seed}, {})->cells;
}

/// Digs a random tunnel from `from` towards `to`, and stops when it reaches the cave.
void digTunnel(Carver& carver, Position from, Position to, const CellMask& cave)
{
    for (Position at = from; !cave.contains(at);) {
        carver.open(at);
        const Position gap = to - at;
        if (gap == Position{})
            return;
        const bool changesRow =
            static_cast<int>(carver.random.below(std::abs(gap.row) + std::abs(gap.column))) < std::abs(gap.row);
        at = at + (changesRow ? Position{gap.row > 0 ? 1 : -1, 0} : Position{0, gap.column > 0 ? 1 : -1});
    }
}

} // namespace

void carveCaves(Carver& carver)
{
    constexpr std::uint32_t floorPercent = 53;
    constexpr int smoothings = 4;
    for (int row = 1; row + 1 < carver.grid.rows(); ++row) {
        for (int column = 1; column + 1 < carver.grid.columns() && carver.proceed(); ++column) {
            if (carver.random.below(100) < floorPercent)
                carver.open({row, column});
        }
    }
    for (int round = 0; round < smoothings; ++round)
        smooth(carver);

    const Position first{1, 1};
    const Position middle{carver.grid.rows() / 2, carver.grid.columns() / 2};
    digTunnel(carver, first, middle, caveAround(carver, middle));
    digTunnel(carver, carver.lastRoom(), first, caveAround(carver, first));
    const CellMask cave = caveAround(carver, first);
    carver.grid = Grid(carver.grid.size(), Carver::wall);
    cave.forEach([&](Position at) { carver.open(at); });
}

} // namespace gridwright
