#include "core/grid/shapes.h"

#include <algorithm>
#include <cmath>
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

Shape ellipseShape(Area area)
{
    const auto [width, height] = area.size();
    Shape shape;
    for (int row = 0; row < height; ++row) {
        const double down = (2.0 * row + 1 - height) / height;
        const int inset =
            std::min(static_cast<int>(std::lround(width * (1 - std::sqrt(1 - down * down)) / 2)), (width - 1) / 2);
        // The middle rows keep their full width, or a flat ellipse would not reach the sides.
        const int kept = std::abs(2 * row + 1 - height) <= 1 ? 0 : inset;
        shape.push_back({area.top + row, area.left + kept, width - 2 * kept});
    }
    return shape;
}

Shape outlineOfShape(const Shape& filled)
{
    Shape rim;
    for (std::size_t index = 0; index < filled.size(); ++index) {
        const Span& span = filled[index];
        int first = span.column;
        int end = index == 0 || index + 1 == filled.size() ? first : span.column + span.length;
        for (std::size_t near = index - 1; first < end && near <= index + 1; ++near) {
            first = std::max(first, filled[near].column);
            end = std::min(end, filled[near].column + filled[near].length);
        }
        if (end - first <= 2) {
            rim.push_back(span);
        } else {
            rim.push_back({span.row, span.column, first + 1 - span.column});
            rim.push_back({span.row, end - 1, span.column + span.length - end + 1});
        }
    }
    return rim;
}

Shape united(std::vector<Span> spans)
{
    std::ranges::sort(spans, {}, [](const Span& span) { return Position{span.row, span.column}; });
    Shape shape;
    for (const Span& span : spans) {
        if (!shape.empty() && shape.back().row == span.row && span.column <= shape.back().column + shape.back().length)
            shape.back().length = std::max(shape.back().length, span.column + span.length - shape.back().column);
        else
            shape.push_back(span);
    }
    return shape;
}

Shape thickened(const Shape& shape, int before, int after)
{
    std::vector<Span> spans;
    for (const Span& span : shape) {
        for (int row = span.row - before; row <= span.row + after; ++row)
            spans.push_back({row, span.column - before, span.length + before + after});
    }
    return united(std::move(spans));
}

Shape latticeLineShape(Position from, Position to)
{
    const int odd = from.row & 1;
    Shape shape;
    for (const Span& coarse : lineShape({from.row >> 1, from.column >> 1}, {to.row >> 1, to.column >> 1})) {
        const Span span{2 * coarse.row + odd, 2 * coarse.column + odd, 2 * coarse.length - 1};
        if (!shape.empty())
            shape.push_back({span.row - 1, std::max(span.column, shape.back().column), 1});
        shape.push_back(span);
    }
    return shape;
}

Shape roomsOf(const Shape& shape)
{
    Shape rooms;
    for (const Span& span : shape) {
        for (int column = span.column | 1; (span.row & 1) != 0 && column < span.column + span.length; column += 2)
            rooms.push_back({span.row, column, 1});
    }
    return rooms;
}

Shape cellsBetweenRooms(const Shape& shape)
{
    Shape cells;
    for (const Span& span : shape) {
        if ((span.row & 1) == 0)
            cells.push_back(span);
        for (int column = (span.column + 1) & ~1; (span.row & 1) != 0 && column < span.column + span.length;
             column += 2)
            cells.push_back({span.row, column, 1});
    }
    return cells;
}

Shape roomEllipseShape(Area area)
{
    if (std::min(area.size().width, area.size().height) < 3)
        return filledShape(area);
    Shape rooms = ellipseShape({area.top >> 1, area.left >> 1, area.bottom >> 1, area.right >> 1});
    for (Span& span : rooms)
        span = {2 * span.row + 1, 2 * span.column + 1, 2 * span.length - 1};
    return thickened(rooms, 1, 1);
}

} // namespace gridwright
