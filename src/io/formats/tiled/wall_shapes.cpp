#include "io/formats/tiled/wall_shapes.h"

#include <QLineF>

#include <cmath>
#include <numbers>

namespace gridwright {

namespace {

/// Shapes are drawn with the mouse, so they often reach a little into the next cell.
constexpr double forgivenShareOfCell = 1.0 / 8;

std::vector<QPointF> cornersOfObject(const MapElement& object, const QRectF& rect)
{
    std::vector<QPointF> corners;
    if (const MapElement* path = object.child("polygon") ? object.child("polygon") : object.child("polyline")) {
        for (const QString& pair : path->value("points").split(u' ', Qt::SkipEmptyParts)) {
            const QPointF point(pair.section(u',', 0, 0).toDouble(), pair.section(u',', 1).toDouble());
            if (std::isfinite(point.manhattanLength()))
                corners.push_back(rect.topLeft() + point);
        }
    } else if (object.child("ellipse")) {
        constexpr int sides = 24;
        for (int side = 0; side < sides; ++side) {
            const double angle = 2 * std::numbers::pi * side / sides;
            corners.push_back(rect.center() +
                              QPointF(std::cos(angle) * rect.width(), std::sin(angle) * rect.height()) / 2);
        }
    } else {
        corners = {rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()};
    }
    const double angle = std::fmod(object.number("rotation"), 360) * std::numbers::pi / 180;
    const QPointF pivot = tileOfObject(object) != 0 ? rect.bottomLeft() : rect.topLeft();
    for (QPointF& corner : corners) {
        const QPointF away = corner - pivot;
        corner = pivot + QPointF(away.x() * std::cos(angle) - away.y() * std::sin(angle),
                                 away.x() * std::sin(angle) + away.y() * std::cos(angle));
    }
    return corners;
}

class ShapeRasteriser {
public:
    ShapeRasteriser(const MapGeometry& geometry, std::vector<QPointF> corners)
        : m_geometry(geometry), m_corners(std::move(corners))
    {
        // Nothing outside the map matters, and a huge number would take long to trace.
        const QSizeF cell = geometry.cellSize();
        const double reach =
            2.0 * std::max(geometry.bounds.size().width * cell.width(), geometry.bounds.size().height * cell.height());
        const QPointF origin = geometry.centreOf(geometry.bounds.corner());
        for (QPointF& corner : m_corners) {
            corner = {std::clamp(corner.x(), origin.x() - reach, origin.x() + reach),
                      std::clamp(corner.y(), origin.y() - reach, origin.y() + reach)};
        }
    }

    Shape takeCells() { return std::move(m_cells); }
    /// Whether no tile was added, not even one just outside the grid.
    bool isEmpty() const { return m_isEmpty; }

    /// Adds the cells whose centres lie inside the shape.
    void addInside()
    {
        Area tiles;
        for (const QPointF corner : m_corners) {
            const Position tile = m_geometry.tileAt(corner);
            tiles = tiles.united(Area::spanning(tile - Position{1, 1}, tile + Position{1, 1}));
        }
        const Area bounds = m_geometry.bounds;
        tiles = tiles.intersected({bounds.top - 1, bounds.left - 1, bounds.bottom + 1, bounds.right + 1});
        for (Position tile{tiles.top, 0}; tile.row < tiles.bottom; ++tile.row) {
            // With staggered columns, the centres of a row lie at two heights.
            const std::array<std::vector<double>, 2> crossings{crossingsAt(m_geometry.centreOf({tile.row, 0}).y()),
                                                               crossingsAt(m_geometry.centreOf({tile.row, 1}).y())};
            for (tile.column = tiles.left; tile.column < tiles.right; ++tile.column) {
                const std::vector<double>& row = crossings[tile.column & 1];
                if ((std::ranges::upper_bound(row, m_geometry.centreOf(tile).x()) - row.begin()) % 2 == 1)
                    add(tile);
            }
        }
    }

    /// Adds the cells that the outline enters by more than that share of a cell.
    void addOutline(bool isClosed, double forgiven)
    {
        const QSizeF cell = m_geometry.cellSize();
        for (std::size_t index = isClosed ? 0 : 1; index < m_corners.size(); ++index) {
            const QLineF side(m_corners[(index + m_corners.size() - 1) % m_corners.size()], m_corners[index]);
            const double cells = std::abs(side.dx()) / cell.width() + std::abs(side.dy()) / cell.height();
            const int steps = 1 + static_cast<int>(cells / forgivenShareOfCell);
            for (int step = 0; step <= steps; ++step) {
                const QPointF point = side.pointAt(static_cast<double>(step) / steps);
                const Position tile = m_geometry.tileAt(point);
                const QPointF away = point - m_geometry.centreOf(tile);
                if (std::max(std::abs(away.x()) / cell.width(), std::abs(away.y()) / cell.height()) < 0.5 - forgiven)
                    add(tile);
            }
        }
    }

    /// Whether every side runs along the borders between cells.
    bool followsTiles() const
    {
        const QSizeF cell = m_geometry.cellSize();
        const auto isOnBorder = [](double cells) { return std::abs(cells - std::round(cells)) <= forgivenShareOfCell; };
        QPointF before = m_corners.back();
        for (const QPointF corner : m_corners) {
            const QPointF side = corner - std::exchange(before, corner);
            const bool isSlanted = std::abs(side.x()) > cell.width() / 2 && std::abs(side.y()) > cell.height() / 2;
            if (isSlanted || !isOnBorder(corner.x() / cell.width()) || !isOnBorder(corner.y() / cell.height()))
                return false;
        }
        return m_geometry.hasRectangles();
    }

private:
    /// Where the outline crosses a horizontal line, from left to right.
    std::vector<double> crossingsAt(double y) const
    {
        std::vector<double> crossings;
        QPointF before = m_corners.back();
        for (const QPointF corner : m_corners) {
            if ((before.y() <= y) != (corner.y() <= y))
                crossings.push_back(std::lerp(before.x(), corner.x(), (y - before.y()) / (corner.y() - before.y())));
            before = corner;
        }
        std::ranges::sort(crossings);
        return crossings;
    }

    void add(Position tile)
    {
        m_isEmpty = false;
        if (!m_geometry.bounds.contains(tile))
            return;
        const Position at = tile - m_geometry.bounds.corner();
        Span* const last = m_cells.empty() ? nullptr : &m_cells.back();
        if (last && last->row == at.row && at.column >= last->column && at.column <= last->column + last->length)
            last->length = std::max(last->length, at.column + 1 - last->column);
        else
            m_cells.push_back({at.row, at.column, 1});
    }

    const MapGeometry& m_geometry;
    std::vector<QPointF> m_corners;
    Shape m_cells;
    bool m_isEmpty = true;
};

} // namespace

WallShape wallShapeOf(const TiledMap& map, const MapLayer& layer, const MapElement& object)
{
    const bool isLine = object.child("polyline") != nullptr;
    const bool isBox = !isLine && !object.child("polygon") && !object.child("ellipse");
    WallShape shape{.layer = &layer,
                    .object = &object,
                    .isRectangle = isBox && tileOfObject(object) == 0 && object.number("rotation") == 0 &&
                                   map.geometry.hasRectangles()};
    std::vector<QPointF> corners = cornersOfObject(object, map.rectOf(object, layer));
    if (corners.empty())
        return shape;
    ShapeRasteriser rasteriser(map.geometry, std::move(corners));
    if (!isLine) {
        rasteriser.addInside();
        rasteriser.addOutline(true, forgivenShareOfCell);
    }
    shape.followsTiles = !rasteriser.isEmpty() && rasteriser.followsTiles();
    constexpr double nothingForgiven = -1;
    if (rasteriser.isEmpty())
        rasteriser.addOutline(!isLine, nothingForgiven);
    shape.cells = rasteriser.takeCells();
    // A shape beyond the map's edge is often there to keep the player in.
    shape.followsTiles = shape.followsTiles || shape.cells.empty();
    return shape;
}

std::vector<Area> rectanglesOfCells(const std::vector<Position>& cells)
{
    Shape spans;
    for (const Position at : cells) {
        if (!spans.empty() && at == Position{spans.back().row, spans.back().column + spans.back().length})
            ++spans.back().length;
        else
            spans.push_back({at.row, at.column, 1});
    }
    std::vector<Area> rectangles;
    // The index of the last rectangle that has these columns.
    std::map<std::pair<int, int>, std::size_t> lastWithColumns;
    for (const Span& span : spans) {
        const auto [entry, isNew] = lastWithColumns.try_emplace({span.column, span.length});
        if (!isNew && rectangles[entry->second].bottom == span.row) {
            ++rectangles[entry->second].bottom;
        } else {
            entry->second = rectangles.size();
            rectangles.push_back(Area::at({span.row, span.column}, {span.length, 1}));
        }
    }
    return rectangles;
}

} // namespace gridwright
