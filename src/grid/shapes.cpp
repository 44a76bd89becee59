#include "grid/shapes.h"

#include <cstdlib>

namespace gridwright {

Shape lineShape(Position from, Position to)
{
    if (to < from)
        std::swap(from, to);
    const std::int64_t down = to.row - from.row;
    const std::int64_t across = to.column - from.column;
    Shape shape;
    int enters = from.column;
    for (int step = 0; step <= down; ++step) {
        // The column in which the ideal line leaves this row, rounded to the nearest.
        const auto reach = step == down ? std::abs(across) : (std::abs(across) * (2 * step + 1) + down) / (2 * down);
        const int leaves = from.column + static_cast<int>(across < 0 ? -reach : reach);
        shape.push_back({from.row + step, std::min(enters, leaves), std::abs(leaves - enters) + 1});
        enters = leaves;
    }
    return shape;
}

Shape outlineShape(Area area)
{
    const int width = area.size().width;
    Shape shape;
    for (int row = area.top; row < area.bottom; ++row) {
        if (row == area.top || row == area.bottom - 1 || width <= 2) {
            shape.push_back({row, area.left, width});
        } else {
            shape.push_back({row, area.left, 1});
            shape.push_back({row, area.right - 1, 1});
        }
    }
    return shape;
}

Shape filledShape(Area area)
{
    Shape shape;
    for (int row = area.top; row < area.bottom; ++row)
        shape.push_back({row, area.left, area.size().width});
    return shape;
}

} // namespace gridwright
