#include "io/formats/legend/outside.h"

#include "io/formats/legend/usual_symbols.h"

namespace gridwright {

bool liesOutside(const LegendDraft& draft, Cell symbol)
{
    const Grid& grid = draft.board.grid;
    std::array<bool, 256> isWall{};
    std::int64_t floor = 0;
    for (int cell = 0; cell < draft.board.legend.size(); ++cell) {
        const Symbol& other = draft.board.legend.symbols()[cell];
        isWall[cell] = other.role == Role::Wall || usualAsWall(other.text) >= Usual::possibleWall;
        floor += cell == symbol || isWall[cell] ? 0 : draft.count(other.text);
    }

    std::int64_t walls = 0;
    std::int64_t gaps = 0;
    const auto meet = [&](Cell one, Cell other) {
        if ((one == symbol) == (other == symbol))
            return;
        const Cell neighbour = one == symbol ? other : one;
        if (isWall[neighbour])
            ++walls;
        else
            ++gaps;
    };
    for (int row = 0; row < grid.rows(); ++row) {
        const std::span<const Cell> cells = grid.row(row);
        const std::span<const Cell> above = grid.row(std::max(row - 1, 0));
        for (std::size_t column = 0; column < cells.size(); ++column) {
            meet(cells[column], above[column]);
            meet(cells[column], cells[column > 0 ? column - 1 : 0]);
        }
    }
    const int bottom = grid.rows() - 1;
    const int right = grid.columns() - 1;
    const bool holdsCorner =
        std::ranges::any_of(std::array<Position, 4>{{{}, {0, right}, {bottom, 0}, {bottom, right}}},
                            [&](Position at) { return grid.at(at) == symbol; });
    // A line of n cells has at least 2n neighbours. A compact area has fewer.
    const bool isArea = walls + gaps < 2 * draft.count(outsideText) - 2;
    constexpr int entranceAndExit = 2;
    constexpr int wallsPerExtraGap = 16;
    const std::int64_t allowed = holdsCorner || isArea ? entranceAndExit + walls / wallsPerExtraGap : 0;
    return walls > gaps && gaps <= allowed && floor > 2 + 2 * gaps;
}

} // namespace gridwright
