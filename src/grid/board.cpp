#include "grid/board.h"

#include <cstring>

namespace gridwright {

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

Ends markedEnds(const Grid& grid, const Legend& legend)
{
    return {{cellsWithRole(grid, legend, Role::Start)}, {cellsWithRole(grid, legend, Role::End)}};
}

} // namespace gridwright
