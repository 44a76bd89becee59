#include "io/formats/picture/cell_map.h"

#include <algorithm>
#include <cmath>

namespace gridwright {

namespace {

/// Returns the index of the first of the two values to interpolate between, or to extrapolate from.
int pairAt(double coordinate, std::ptrdiff_t count)
{
    return static_cast<int>(std::clamp<double>(std::floor(coordinate), 0, static_cast<double>(count - 2)));
}

double middleAt(const std::vector<double>& middles, double index)
{
    if (middles.size() < 2)
        return middles.front() + index;
    const int first = pairAt(index, std::ssize(middles));
    return middles[first] + (middles[first + 1] - middles[first]) * (index - first);
}

double indexAmong(const std::vector<double>& middles, double coordinate)
{
    if (middles.size() < 2)
        return coordinate - middles.front();
    const auto next = std::upper_bound(middles.begin() + 1, middles.end() - 1, coordinate);
    return static_cast<double>(next - middles.begin()) - (*next - coordinate) / (*next - next[-1]);
}

} // namespace

QPointF Warp::pixelOf(QPointF point) const
{
    if (nodes.empty())
        return point;
    const double x = (point.x() - straight.left()) / straight.width() * (side - 1);
    const double y = (point.y() - straight.top()) / straight.height() * (side - 1);
    const int column = pairAt(x, side);
    const int row = pairAt(y, side);
    const QPointF* const upper = &nodes[row * side + column];
    const QPointF* const lower = upper + side;
    const QPointF top = upper[0] + (upper[1] - upper[0]) * (x - column);
    return top + (lower[0] + (lower[1] - lower[0]) * (x - column) - top) * (y - row);
}

QPointF Warp::straightOf(QPointF pixel) const
{
    // Newton's method. A page is never bent enough to need more steps.
    constexpr int steps = 12;
    QPointF point = straight.center();
    for (int step = 0; step < steps; ++step) {
        const QPointF here = pixelOf(point);
        const QPointF across = pixelOf(point + QPointF(1, 0)) - here;
        const QPointF down = pixelOf(point + QPointF(0, 1)) - here;
        const QPointF miss = pixel - here;
        const double area = across.x() * down.y() - across.y() * down.x();
        if (std::abs(area) < 1e-9)
            break;
        point +=
            QPointF(miss.x() * down.y() - miss.y() * down.x(), across.x() * miss.y() - across.y() * miss.x()) / area;
    }
    return point;
}

CellMap CellMap::even(QSize cells, QPointF first, double step)
{
    CellMap map;
    for (int column = 0; column < cells.width(); ++column)
        map.columns.push_back(first.x() + column * step);
    for (int row = 0; row < cells.height(); ++row)
        map.rows.push_back(first.y() + row * step);
    return map;
}

QPointF CellMap::pixelOf(QPointF cell) const
{
    return warp.pixelOf({middleAt(columns, cell.x()), middleAt(rows, cell.y())});
}

QPointF CellMap::cellOf(QPointF pixel) const
{
    const QPointF point = warp.straightOf(pixel);
    return {indexAmong(columns, point.x()), indexAmong(rows, point.y())};
}

} // namespace gridwright
