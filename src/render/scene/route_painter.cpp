#include "render/scene/route_painter.h"

#include <QPainter>

#include <bit>

namespace gridwright {

namespace {

/// One of the overlay's two lines.
struct Line {
    const RouteIndex& index;
    bool isApproach = false;
};

std::vector<Line> linesOf(const Overlay& overlay)
{
    std::vector<Line> lines;
    if (overlay.route)
        lines.push_back({*overlay.route});
    if (overlay.approach)
        lines.push_back({.index = *overlay.approach, .isApproach = true});
    return lines;
}

Position waypointAt(const RouteIndex& index, std::int64_t step)
{
    const RouteIndex::Waypoint point = index.waypoints()[step / RouteIndex::waypointSteps];
    return {point.row, point.column};
}

/// Calls `visit` with each piece of the route that may show, cut to the moves that are to be drawn.
template <typename Visit>
void forVisiblePieces(const Scene& scene, const RouteIndex& index, Area visible, Visit visit)
{
    const std::int64_t steps = scene.overlay.routeSteps.value_or(INT64_MAX);
    visible.top -= scene.overlay.unit - 1;
    visible.left -= scene.overlay.unit - 1;
    for (const RouteIndex::Piece& piece : index.pieces()) {
        if (piece.first < steps && !piece.bounds.intersected(visible).isEmpty())
            visit(RouteIndex::Piece{piece.start, piece.first, std::min(piece.last, steps)});
    }
}

/// Calls `visit` with the cell at the end of each straight stretch of the piece.
template <typename Visit>
void forCorners(const RouteIndex& index, const RouteIndex::Piece& piece, Visit visit)
{
    const Direction* moves = index.route().moves.data();
    Position at = piece.start;
    for (std::int64_t step = piece.first; step < piece.last; ++step) {
        at = at + offsetOf(moves[step]);
        if (step + 1 == piece.last || moves[step + 1] != moves[step])
            visit(at);
    }
}

QPointF surfacePointOf(const CellLayout& layout, HalfPoint point)
{
    const auto distanceOf = [&layout](int halves) {
        return halves % 2 == 0 ? layout.edge(halves / 2) : layout.middle(halves / 2);
    };
    return layout.origin() + QPointF(distanceOf(point.x), distanceOf(point.y));
}

/// Calls `visit` with the points of each stretch of a route at any angle that may show. A stretch has only a few legs,
/// because the time to stroke a line grows faster than its length.
template <typename Visit>
void forVisibleLegs(const Scene& scene, const Route& route, Area visible, Visit visit)
{
    constexpr qsizetype mostPoints = 64;
    const Area near{visible.top - scene.overlay.unit, visible.left - scene.overlay.unit, visible.bottom + 1,
                    visible.right + 1};
    QPolygonF points;
    for (std::size_t index = 1; index < route.line.size(); ++index) {
        const HalfPoint from = route.line[index - 1];
        const HalfPoint to = route.line[index];
        const bool mayShow =
            !Area::spanning({from.y / 2, from.x / 2}, {to.y / 2, to.x / 2}).intersected(near).isEmpty();
        if (mayShow && points.isEmpty())
            points << surfacePointOf(scene.layout, from);
        if (mayShow)
            points << surfacePointOf(scene.layout, to);
        if (!points.isEmpty() && (!mayShow || points.size() == mostPoints || index + 1 == route.line.size()))
            visit(std::exchange(points, {}));
    }
}

/// Draws lines directly into an image's pixels, with a square pen and without antialiasing.
class Plotter {
public:
    Plotter(QImage& image, const Scene& scene, QRgb colour)
        : m_pixels(reinterpret_cast<QRgb*>(image.bits())), m_stride(image.bytesPerLine() / 4), m_width(image.width()),
          m_height(image.height()), m_penWidth(static_cast<int>(std::lround(routeWidth(scene)))), m_colour(colour),
          m_scale(std::llround(scene.layout.scale() * unit))
    {
        const QPointF corner = scene.layout.centreOf({0, 0}) - QPointF(m_penWidth - 1, m_penWidth - 1) / 2;
        m_left = std::llround(corner.x() * unit);
        m_top = std::llround(corner.y() * unit);
    }

    void moveTo(Position cell) { m_at = pixelOf(cell); }

    void lineTo(Position cell) { lineTo(pixelOf(cell)); }

    void polyline(const QPolygonF& points)
    {
        const QPointF halfPen(m_penWidth / 2.0, m_penWidth / 2.0);
        m_at = (points.front() - halfPen).toPoint();
        for (const QPointF point : points)
            lineTo((point - halfPen).toPoint());
    }

    void lineTo(QPoint pixel)
    {
        const QPoint from = std::exchange(m_at, pixel);
        const QPoint delta = m_at - from;
        const int length = std::max(std::abs(delta.x()), std::abs(delta.y()));
        if (delta.x() == 0 || delta.y() == 0) {
            fill(std::min(from.x(), m_at.x()), std::min(from.y(), m_at.y()), std::abs(delta.x()) + m_penWidth,
                 std::abs(delta.y()) + m_penWidth);
            return;
        }
        for (std::int64_t along = 0; along <= length; ++along) {
            fill(from.x() + static_cast<int>(delta.x() * along / length),
                 from.y() + static_cast<int>(delta.y() * along / length), m_penWidth, m_penWidth);
        }
    }

    /// Draws one cell. It is used when cells are so close on screen that their dots touch.
    void dot(Position cell)
    {
        const QPoint at = pixelOf(cell);
        if (m_penWidth != 2 || at.x() < 0 || at.y() < 0 || at.x() + 2 > m_width || at.y() + 2 > m_height) {
            fill(at.x(), at.y(), m_penWidth, m_penWidth);
            return;
        }
        QRgb* pixel = m_pixels + at.y() * m_stride + at.x();
        pixel[0] = pixel[1] = pixel[m_stride] = pixel[m_stride + 1] = m_colour;
    }

private:
    static constexpr int unitShift = 24;
    static constexpr double unit = 1 << unitShift;

    QPoint pixelOf(Position cell) const
    {
        return {static_cast<int>((m_left + cell.column * m_scale) >> unitShift),
                static_cast<int>((m_top + cell.row * m_scale) >> unitShift)};
    }

    void fill(int left, int top, int width, int height)
    {
        const int right = std::min(left + width, m_width);
        const int bottom = std::min(top + height, m_height);
        for (int y = std::max(top, 0); y < bottom; ++y) {
            for (int x = std::max(left, 0); x < right; ++x)
                m_pixels[y * m_stride + x] = m_colour;
        }
    }

    QRgb* m_pixels;
    qsizetype m_stride;
    int m_width;
    int m_height;
    int m_penWidth;
    QRgb m_colour;
    std::int64_t m_scale; ///< This, m_left and m_top are fixed-point numbers.
    std::int64_t m_left = 0;
    std::int64_t m_top = 0;
    QPoint m_at;
};

/// Whether so little of the route can be on screen that strokeLine() is quick enough.
bool isWorthSmoothing(const Scene& scene, const RouteIndex& index)
{
    constexpr std::int64_t shortRoute = 1500;
    constexpr double leastScale = 3;
    constexpr double leastScaleForLongRoute = 28;
    if (const std::int64_t points = std::ssize(index.route().line); points > 0 && points <= shortRoute)
        return true;
    return scene.layout.scale() >= leastScale &&
           (index.route().steps() <= shortRoute || scene.layout.scale() >= leastScaleForLongRoute * scene.pixelRatio);
}

/// A step across a wrapping edge is drawn leaving on one side and entering on the other. A thin line joins two portals.
void strokeTeleports(QPainter& painter, const Scene& scene, const RouteIndex& index, const QPen& pen)
{
    for (const auto& [from, to, direction] : index.teleports()) {
        const QPointF out = scene.layout.centreOf(from);
        const QPointF in = scene.layout.centreOf(to);
        const QPointF half = QPointF(offsetOf(direction).column, offsetOf(direction).row) * scene.layout.scale() / 2;
        const bool isPortal = direction == Direction::Portal;
        painter.setPen(isPortal ? QPen(pen.color(), pen.widthF() / 4, Qt::DotLine, Qt::RoundCap) : pen);
        painter.drawLines(isPortal ? QList<QLineF>{{out, in}} : QList<QLineF>{{out, out + half}, {in - half, in}});
    }
}

void strokeLine(QPainter& painter, const Scene& scene, const Line& line, Area visible)
{
    constexpr double widestShare = 0.8;
    constexpr int trackAlpha = 45;
    const double scale = scene.layout.scale();
    // A line that keeps to the middle of cells must leave them visible. One at any angle is also stroked from afar.
    const bool isAtAnyAngle = !line.index.route().line.empty();
    const double fullWidth = isAtAnyAngle ? routeWidth(scene) : std::min(routeWidth(scene), scale * widestShare);
    const double width = fullWidth * (line.isApproach ? 0.5 : 1);
    QPen pen(QColor(routeColour(scene)), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (line.isApproach)
        pen.setDashPattern({1.2, 1.8});
    QColor faint = pen.color();
    faint.setAlpha(trackAlpha);
    const int unit = scene.overlay.unit;

    painter.setBrush(Qt::NoBrush);
    const auto stroke = [&](const QPolygonF& points) {
        if (unit > 1) {
            painter.setPen(QPen(faint, unit * scale, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter.drawPolyline(points.translated(QPointF(scale, scale) * (unit - 1) / 2));
        }
        painter.setPen(pen);
        painter.drawPolyline(points);
    };
    if (isAtAnyAngle) {
        forVisibleLegs(scene, line.index.route(), visible, stroke);
        return;
    }
    forVisiblePieces(scene, line.index, visible, [&](const RouteIndex::Piece& piece) {
        QPolygonF points{scene.layout.centreOf(piece.start)};
        forCorners(line.index, piece, [&](Position at) { points << scene.layout.centreOf(at); });
        stroke(points);
    });
    strokeTeleports(painter, scene, line.index, pen);
}

void plotLine(QImage& image, const Scene& scene, const Line& line, Area visible)
{
    const RouteIndex& index = line.index;
    Plotter plotter(image, scene, routeColour(scene, line.isApproach));
    const double scale = scene.layout.scale() / scene.pixelRatio;
    // With less than a pixel for a cell, the cells that the legs pass look the same as the legs, and are quicker to
    // draw.
    if (!index.route().line.empty() && scale >= 1) {
        forVisibleLegs(scene, index.route(), visible,
                       [&plotter](const QPolygonF& points) { plotter.polyline(points); });
        return;
    }
    // This many moves span at most two pixels.
    const auto stride = static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>(2 / scale)));
    forVisiblePieces(scene, index, visible, [&](const RouteIndex::Piece& piece) {
        if (stride >= RouteIndex::waypointSteps) {
            for (std::int64_t step = piece.first; step < piece.last; step += stride)
                plotter.dot(waypointAt(index, step));
        } else if (stride >= 1) {
            const Direction* moves = index.route().moves.data();
            Position at = piece.start;
            for (std::int64_t step = piece.first; step < piece.last; ++step) {
                if ((step & (stride - 1)) == 0)
                    plotter.dot(at);
                at = at + offsetOf(moves[step]);
            }
            plotter.dot(at);
        } else {
            plotter.moveTo(piece.start);
            forCorners(index, piece, [&](Position at) { plotter.lineTo(at); });
        }
    });
}

} // namespace

QRgb routeColour(const Scene& scene, bool isFaint)
{
    constexpr unsigned faintWeight = 110;
    return scene.overlay.routeIsStale || isFaint ? mixed(scene.theme.floor, scene.theme.route, faintWeight)
                                                 : scene.theme.route;
}

double routeWidth(const Scene& scene)
{
    constexpr double shareOverCharacters = 0.2;
    constexpr double shareInRoom = 0.42;
    constexpr double shareInCell = 0.34;
    constexpr double leastPixels = 2;
    const double share = scene.showsCharacters()       ? shareOverCharacters
                         : scene.layout.hasThinWalls() ? shareInRoom
                                                       : shareInCell;
    return std::max(scene.layout.scale() * share, leastPixels * scene.pixelRatio);
}

void strokeRoutes(QPainter& painter, const Scene& scene, Area visible)
{
    for (const Line& line : linesOf(scene.overlay))
        strokeLine(painter, scene, line, visible);
}

void paintRoutes(QPainter& painter, QImage& image, const Scene& scene, Area visible)
{
    for (const Line& line : linesOf(scene.overlay)) {
        if (isWorthSmoothing(scene, line.index))
            strokeLine(painter, scene, line, visible);
        else
            plotLine(image, scene, line, visible);
    }
}

} // namespace gridwright
