#include "render/route_painter.h"

#include <QPainter>

#include <bit>

namespace gridwright {

namespace {

QRgb routeColour(const Scene& scene)
{
    return scene.overlay.routeIsStale ? mixed(scene.theme.floor, scene.theme.route, 110) : scene.theme.route;
}

double routeWidth(const Scene& scene)
{
    const double share = scene.showsCharacters() ? 0.2 : scene.layout.hasThinWalls() ? 0.42 : 0.34;
    return std::max(scene.layout.scale() * share, 2 * scene.pixelRatio);
}

Position waypointAt(const RouteIndex& index, std::int64_t step)
{
    const RouteIndex::Waypoint point = index.waypoints()[step / RouteIndex::waypointSteps];
    return {point.row, point.column};
}

/// Calls `visit(first, last)` with the moves of each piece of the route that may show.
template <typename Visit>
void forVisiblePieces(const Scene& scene, Area visible, Visit visit)
{
    if (!scene.overlay.route)
        return;
    const RouteIndex& index = *scene.overlay.route;
    const std::int64_t steps = std::min(index.route().steps(), scene.overlay.routeSteps.value_or(INT64_MAX));
    for (std::int64_t first = 0; first < steps; first += RouteIndex::pieceSteps) {
        if (!index.pieces()[first / RouteIndex::pieceSteps].intersected(visible).isEmpty())
            visit(first, std::min(steps, first + RouteIndex::pieceSteps));
    }
}

/// Calls `visit` with the cell at the end of each straight stretch of the moves from `first` to `last`.
template <typename Visit>
void forCorners(const RouteIndex& index, std::int64_t first, std::int64_t last, Visit visit)
{
    const Direction* moves = index.route().moves.data();
    Position at = waypointAt(index, first);
    for (std::int64_t step = first; step < last; ++step) {
        at = at + offsetOf(moves[step]);
        if (step + 1 == last || moves[step + 1] != moves[step])
            visit(at);
    }
}

/// Draws with a square nib.
class Plotter {
public:
    Plotter(QImage& image, const Scene& scene)
        : m_pixels(reinterpret_cast<QRgb*>(image.bits())), m_stride(image.bytesPerLine() / 4), m_width(image.width()),
          m_height(image.height()), m_nib(static_cast<int>(std::lround(routeWidth(scene)))),
          m_colour(routeColour(scene)), m_scale(std::llround(scene.layout.scale() * unit))
    {
        const QPointF corner = scene.layout.centreOf({0, 0}) - QPointF(m_nib - 1, m_nib - 1) / 2;
        m_left = std::llround(corner.x() * unit);
        m_top = std::llround(corner.y() * unit);
    }

    void moveTo(Position cell) { m_at = pixelOf(cell); }

    void lineTo(Position cell)
    {
        const QPoint from = std::exchange(m_at, pixelOf(cell));
        const QPoint way = m_at - from;
        const int length = std::max(std::abs(way.x()), std::abs(way.y()));
        if (way.x() == 0 || way.y() == 0) {
            fill(std::min(from.x(), m_at.x()), std::min(from.y(), m_at.y()), std::abs(way.x()) + m_nib,
                 std::abs(way.y()) + m_nib);
            return;
        }
        for (int along = 0; along <= length; ++along)
            fill(from.x() + way.x() * along / length, from.y() + way.y() * along / length, m_nib, m_nib);
    }

    /// For cells so close on screen that their dots touch.
    void dot(Position cell)
    {
        const QPoint at = pixelOf(cell);
        if (m_nib != 2 || at.x() < 0 || at.y() < 0 || at.x() + 2 > m_width || at.y() + 2 > m_height) {
            fill(at.x(), at.y(), m_nib, m_nib);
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
    int m_nib;
    QRgb m_colour;
    std::int64_t m_scale; ///< This and the corner are in fixed point.
    std::int64_t m_left = 0;
    std::int64_t m_top = 0;
    QPoint m_at;
};

} // namespace

bool isRouteWorthSmoothing(const Scene& scene)
{
    constexpr std::int64_t shortRoute = 1500;
    return scene.overlay.route && scene.layout.scale() >= 3 &&
           (scene.overlay.route->route().steps() <= shortRoute || scene.layout.scale() >= 28 * scene.pixelRatio);
}

void strokeRoute(QPainter& painter, const Scene& scene, Area visible)
{
    if (!scene.overlay.route)
        return;
    const double width = std::min(routeWidth(scene), scene.layout.scale() * 0.8);
    painter.setPen(QPen(QColor(routeColour(scene)), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    forVisiblePieces(scene, visible, [&](std::int64_t first, std::int64_t last) {
        const RouteIndex& index = *scene.overlay.route;
        QPolygonF line{scene.layout.centreOf(waypointAt(index, first))};
        forCorners(index, first, last, [&](Position at) { line << scene.layout.centreOf(at); });
        painter.drawPolyline(line);
    });
}

void plotRoute(QImage& image, const Scene& scene, Area visible)
{
    Plotter plotter(image, scene);
    const double scale = scene.layout.scale() / scene.pixelRatio;
    // So many moves span two pixels at most.
    const auto stride = static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>(2 / scale)));
    forVisiblePieces(scene, visible, [&](std::int64_t first, std::int64_t last) {
        const RouteIndex& index = *scene.overlay.route;
        if (stride >= RouteIndex::waypointSteps) {
            for (std::int64_t step = first; step < last; step += stride)
                plotter.dot(waypointAt(index, step));
        } else if (stride >= 1) {
            const Direction* moves = index.route().moves.data();
            Position at = waypointAt(index, first);
            for (std::int64_t step = first; step < last; ++step) {
                if ((step & (stride - 1)) == 0)
                    plotter.dot(at);
                at = at + offsetOf(moves[step]);
            }
            plotter.dot(at);
        } else {
            plotter.moveTo(waypointAt(index, first));
            forCorners(index, first, last, [&](Position at) { plotter.lineTo(at); });
        }
    });
}

} // namespace gridwright
