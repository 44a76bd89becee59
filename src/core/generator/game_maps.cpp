#include "core/generator/carver.h"

// The generators for dungeons and terrain.

namespace gridwright {
namespace {

void openArea(Carver& carver, Area area)
{
    for (int row = area.top; row < area.bottom; ++row) {
        std::ranges::fill(carver.grid.writableRow(row).subspan(area.left, area.size().width), Carver::floor);
        for (int column = area.left; column < area.right && carver.isRecording(); ++column)
            carver.record({row, column});
    }
}

void digCorridor(Carver& carver, Position from, Position to)
{
    const Position bend = carver.random.below(2) == 0 ? Position{from.row, to.column} : Position{to.row, from.column};
    openArea(carver, Area::spanning(from, bend));
    openArea(carver, Area::spanning(bend, to));
}

} // namespace

// The grid is divided into plots. Each plot gets a chamber, and a corridor to the plot on its left or above it, or to
// both.
void carveDungeon(Carver& carver)
{
    constexpr int plotRooms = 5;
    constexpr int smallestChamber = 2;
    constexpr int largestChamber = 4;
    const GridSize rooms{carver.grid.columns() / 2, carver.grid.rows() / 2};
    const GridSize plots{std::max(rooms.width / plotRooms, 1), std::max(rooms.height / plotRooms, 1)};
    const auto between = [&carver](int least, int most) {
        return least + static_cast<int>(carver.random.below(most - least + 1));
    };
    // Chooses a chamber's first and last cell along one axis, and a cell between them at which its corridors meet.
    const auto chamberRangeOf = [&](int plot, int count, int length) {
        const int first = plot * length / count;
        const int space = std::max((plot + 1) * length / count - first - 1, 1);
        const int side = between(std::min(smallestChamber, space), std::min(largestChamber, space));
        const int begin = first + between(0, space - side);
        return std::array{2 * begin + 1, 2 * (begin + side) - 1, 2 * between(begin, begin + side - 1) + 1};
    };

    std::vector<Position> hubs(plots.width, {1, 1});
    for (int row = 0; row < plots.height; ++row) {
        for (int column = 0; column < plots.width && carver.proceed(); ++column) {
            const auto [top, bottom, hubRow] = chamberRangeOf(row, plots.height, rooms.height);
            const auto [left, right, hubColumn] = chamberRangeOf(column, plots.width, rooms.width);
            openArea(carver, Area::spanning({top, left}, {bottom, right}));
            const Position hub{hubRow, hubColumn};
            // 0 or 1 links upwards, 3 or 4 links to the left, and 2 links both ways.
            const int links = column == 0 ? 0 : row == 0 ? 4 : between(0, 4);
            if (links <= 2)
                digCorridor(carver, hub, hubs[column]);
            if (links >= 2)
                digCorridor(carver, hub, hubs[column - 1]);
            hubs[column] = hub;
        }
    }
    digCorridor(carver, hubs.back(), carver.lastRoom());
}

void carveOpenField(Carver& carver)
{
    for (int row = 1; row + 1 < carver.grid.rows(); ++row) {
        const std::span<Cell> cells = carver.grid.writableRow(row);
        for (int column = 1; column + 1 < carver.grid.columns() && carver.proceed(); ++column)
            cells[column] = Carver::floor;
    }
}

// This is value noise: random heights on a coarse grid are interpolated, and a little roughness is added.
void raiseHills(Board& board, Random& random)
{
    constexpr int spacing = 6;
    constexpr int highestCost = 9;
    constexpr int overshoot = 2; // Heights go past both ends of the range, which makes flat valleys and summits.
    std::array<Cell, highestCost> digits{};
    for (int cost = 1; cost <= highestCost; ++cost)
        digits[cost - 1] = *board.legend.add({std::to_string(cost), Role::Floor, static_cast<double>(cost)});
    board.legend.setNumbersAreCosts(true);
    board.legend.prefer(digits.front());

    const auto heights = [&] {
        std::vector<int> line(board.grid.columns() / spacing + 2);
        std::ranges::generate(line,
                              [&] { return static_cast<int>(random.below(highestCost + 2 * overshoot)) - overshoot; });
        return line;
    };
    std::vector<int> upper;
    std::vector<int> lower = heights();
    for (int row = 0; row < board.grid.rows(); ++row) {
        const int down = row % spacing;
        if (down == 0)
            upper = std::exchange(lower, heights());
        const std::span<Cell> cells = board.grid.writableRow(row);
        for (int column = 0; column < board.grid.columns(); ++column) {
            const auto blended = [&](const std::vector<int>& line) {
                return line[column / spacing] * (spacing - column % spacing) +
                       line[column / spacing + 1] * (column % spacing);
            };
            const int height = (blended(upper) * (spacing - down) + blended(lower) * down +
                                static_cast<int>(random.below(spacing * spacing))) /
                               (spacing * spacing);
            if (cells[column] == Carver::floor)
                cells[column] = digits[std::clamp(height, 0, highestCost - 1)];
        }
    }
}

} // namespace gridwright
