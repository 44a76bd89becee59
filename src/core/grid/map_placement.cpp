#include "core/grid/map_placement.h"

#include <cmath>
#include <numeric>

namespace gridwright {

namespace {

Point turnedAnticlockwise(Point point, double angle)
{
    return point * std::cos(angle) + Point{-point.y, point.x} * std::sin(angle);
}

} // namespace

Symbol unknownSpace()
{
    return {.text = {unknownSymbol}, .role = Role::Wall, .colour = unknownColour};
}

double MapScale::cellsIn(double length) const
{
    // 0.3 m is three cells of 0.1 m, but in floating point the quotient is slightly below 3.
    constexpr double precision = 1e6;
    return std::round(length / metres * precision) / precision;
}

Point MapScale::worldOfPoint(Point point, GridSize size) const
{
    return origin + turnedAnticlockwise(Point{point.x, size.height - point.y} * metres, yaw);
}

std::optional<Position> MapScale::cellAt(Point world, GridSize size) const
{
    const Point onMap = turnedAnticlockwise(world - origin, -yaw);
    const double right = cellsIn(onMap.x);
    const double up = cellsIn(onMap.y);
    const bool isInside = right >= 0 && right < size.width && up >= 0 && up < size.height;
    if (!isInside)
        return std::nullopt;
    return Position{size.height - 1 - static_cast<int>(up), static_cast<int>(right)};
}

ImageLines ImageLines::unmoved(GridSize size)
{
    ImageLines lines{std::vector<int>(size.height), std::vector<int>(size.width)};
    std::iota(lines.ofRows.begin(), lines.ofRows.end(), 0);
    std::iota(lines.ofColumns.begin(), lines.ofColumns.end(), 0);
    return lines;
}

std::optional<Position> ImageLines::pixelOf(Position at) const
{
    const int lineOfRow = ofRows[at.row];
    const int lineOfColumn = ofColumns[at.column];
    if (lineOfRow == added || lineOfColumn == added)
        return std::nullopt;
    return isTransposed ? Position{lineOfColumn, lineOfRow} : Position{lineOfRow, lineOfColumn};
}

MapPlacement::MapPlacement(std::optional<MapScale> itsScale, ImageLines itsLines)
    : m_scale(itsScale), m_lines(std::make_shared<const ImageLines>(std::move(itsLines)))
{
}

bool MapPlacement::hasSameLines(const MapPlacement& other) const
{
    return m_lines == other.m_lines || (m_lines && other.m_lines && *m_lines == *other.m_lines);
}

} // namespace gridwright
