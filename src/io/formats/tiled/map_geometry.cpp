#include "io/formats/tiled/map_geometry.h"

#include <cmath>
#include <limits>

namespace gridwright {

namespace {

int tileIndexAt(double distance, double pitch)
{
    constexpr double farthest = 1 << 29;
    return static_cast<int>(std::clamp(std::floor(distance / pitch), -farthest, farthest));
}

/// The size of a tile, and the distance between two staggered lines, as if the lines were rows.
struct StaggeredSizes {
    Point tile;
    double linePitch = 0;
};

/// Tiled rounds the slanted part of a tile down to whole pixels.
StaggeredSizes staggeredSizesOf(const MapGeometry& geometry)
{
    const Point given =
        StaggeredLines(geometry.stagger).inRows(Point{geometry.tileSize.width(), geometry.tileSize.height()});
    const double side = geometry.orientation == MapGeometry::Orientation::Hexagonal ? geometry.hexagonSide : 0;
    const double slant = std::floor((given.y - side) / 2);
    return {{std::max(2 * std::floor(given.x / 2), 1.0), 2 * slant + side}, std::max(slant + side, 1.0)};
}

} // namespace

QSizeF MapGeometry::cellSize() const
{
    return orientation == Orientation::Isometric ? QSizeF(tileSize.height(), tileSize.height()) : tileSize;
}

QPointF MapGeometry::centreOf(Position tile) const
{
    if (hasRectangles())
        return {(tile.column + 0.5) * cellSize().width(), (tile.row + 0.5) * cellSize().height()};
    const StaggeredLines lines(stagger);
    const StaggeredSizes sizes = staggeredSizesOf(*this);
    const Point centre = lines.inRows(Point{(lines.halfColumnsOf(tile) + 1) * sizes.tile.x / 2,
                                            lines.inRows(tile).row * sizes.linePitch + sizes.tile.y / 2});
    return {centre.x, centre.y};
}

Position MapGeometry::tileAt(QPointF point) const
{
    if (hasRectangles())
        return {tileIndexAt(point.y(), cellSize().height()), tileIndexAt(point.x(), cellSize().width())};
    const StaggeredLines lines(stagger);
    const StaggeredSizes sizes = staggeredSizesOf(*this);
    const Point inRows = lines.inRows(Point{point.x(), point.y()});
    // The point lies in one of two lines, because only neighbouring lines overlap.
    Position nearest;
    double least = std::numeric_limits<double>::infinity();
    const int lowerLine = tileIndexAt(inRows.y, sizes.linePitch);
    for (const int line : {lowerLine - 1, lowerLine}) {
        const double along = inRows.x - lines.shiftOf(line) * sizes.tile.x / 2;
        const Position tile = lines.inRows(Position{line, tileIndexAt(along, sizes.tile.x)});
        const QPointF away = point - centreOf(tile);
        const double distance = orientation == Orientation::Hexagonal
                                    ? QPointF::dotProduct(away, away)
                                    : std::abs(away.x()) / tileSize.width() + std::abs(away.y()) / tileSize.height();
        if (distance < least) {
            least = distance;
            nearest = tile;
        }
    }
    return nearest;
}

QPointF MapGeometry::onScreen(QPointF point) const
{
    if (orientation != Orientation::Isometric)
        return point;
    return {(point.x() - point.y()) * tileSize.width() / tileSize.height() / 2, (point.x() + point.y()) / 2};
}

Rules MapGeometry::withTrueNeighbours(Rules rules) const
{
    if (hasRectangles())
        return rules;
    rules.moves = orientation == Orientation::Hexagonal ? Moves::Hex : Moves::Diamonds;
    const StaggeredLines lines(stagger);
    const bool firstLineIsShifted = lines.shiftOf(lines.inRows(bounds.corner()).row) == 1;
    if (lines.areColumns())
        rules.stagger = firstLineIsShifted ? Stagger::EvenColumns : Stagger::OddColumns;
    else
        rules.stagger = firstLineIsShifted ? Stagger::EvenRows : Stagger::OddRows;
    return rules;
}

} // namespace gridwright
