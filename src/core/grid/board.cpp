#include "core/grid/board.h"

#include "core/grid/grid_limits.h"

#include <cstring>

namespace gridwright {

std::string Board::textAt(Position at) const
{
    const Symbol& symbol = legend[grid.at(at)];
    return symbol.standsForNumbers() ? numberText(numbers.at(at)) : symbol.text;
}

double Board::costAt(Position at) const
{
    const Symbol& symbol = legend[grid.at(at)];
    return !numbers.isEmpty() && symbol.text == anyCost ? numbers.at(at) : symbol.cost;
}

std::optional<Content> Board::addSymbol(const Symbol& symbol)
{
    const std::optional<double> number = numberOf(symbol.text);
    const bool needsPlane = legend.numbersAreCosts() && (!numbers.isEmpty() || legend.size() >= limits::numberSymbols);
    if (!number || !needsPlane || legend.find(symbol.text)) {
        const std::optional<Cell> cell = legend.add(symbol);
        return cell ? std::optional(Content{*cell}) : std::nullopt;
    }
    const std::optional<Cell> shared =
        legend.add(*number < 0 ? Symbol{std::string(anyNegative), Role::Wall} : Symbol{std::string(anyCost)});
    if (shared && numbers.isEmpty())
        numbers = NumberPlane(grid.size());
    return shared ? std::optional(Content{*shared, *number}) : std::nullopt;
}

void Board::put(Position at, Content content)
{
    grid.set(at, content.cell);
    if (!numbers.isEmpty() && numbers.at(at) != content.number)
        numbers.set(at, content.number);
}

std::vector<Position> cellsWithRole(const Grid& grid, const Legend& legend, Role role, std::size_t most)
{
    std::vector<Cell> wanted;
    for (int cell = 0; cell < legend.size(); ++cell) {
        if (legend.role(static_cast<Cell>(cell)) == role)
            wanted.push_back(static_cast<Cell>(cell));
    }
    const std::array<bool, 256> hasRole = legend.tableOf(role);
    std::vector<Position> found;
    for (int row = 0; row < grid.rows() && !wanted.empty(); ++row) {
        const std::span<const Cell> cells = grid.row(row);
        const auto occurs = [&](Cell cell) { return std::memchr(cells.data(), cell, cells.size()) != nullptr; };
        if (std::none_of(wanted.begin(), wanted.end(), occurs))
            continue;
        for (int column = 0; column < grid.columns(); ++column) {
            if (!hasRole[cells[column]])
                continue;
            if (found.size() == most)
                return found;
            found.push_back({row, column});
        }
    }
    return found;
}

std::vector<Position> centreRooms(GridSize size)
{
    std::vector<Position> rooms;
    for (int row = (size.height / 2 - 1) | 1; row <= (size.height / 2 | 1); row += 2) {
        for (int column = (size.width / 2 - 1) | 1; column <= (size.width / 2 | 1); column += 2)
            rooms.push_back({row, column});
    }
    return rooms;
}

bool hasPosts(const Board& board)
{
    const auto [width, height] = board.grid.size();
    if (board.tiling.lattice() || width < 3 || height < 3 || width % 2 == 0 || height % 2 == 0)
        return false;
    for (int row = 0; row < height; row += 2) {
        for (int column = 0; column < width; column += 2) {
            if (!board.isWall({row, column}))
                return false;
        }
    }
    return true;
}

Ends markedEnds(const Grid& grid, const Legend& legend)
{
    return {{cellsWithRole(grid, legend, Role::Start)}, {cellsWithRole(grid, legend, Role::End)}};
}

} // namespace gridwright
