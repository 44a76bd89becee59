#include "render/lattice/outlines.h"

#include "core/grid/lattice.h"

#include <numbers>

namespace gridwright {

// QPainterPath::arcTo() misses its ends by enough to show at a large radius, so an arc is built from cubic curves here.
void extendPath(QPainterPath& path, const Curve& curve)
{
    if (!curve.isArc()) {
        path.lineTo(toQPoint(curve.to));
        return;
    }
    constexpr double widestAngle = std::numbers::pi / 2;
    const int pieces = 1 + static_cast<int>(std::abs(curve.sweep) / widestAngle);
    const double handle = 4 * std::tan(curve.sweep / pieces / 4) / 3;
    const auto tangentAt = [&](Point point) {
        return Point{curve.centre.y - point.y, point.x - curve.centre.x} * handle;
    };
    Point from = curve.from;
    for (int piece = 1; piece <= pieces; ++piece) {
        const Point to = piece == pieces ? curve.to : curve.pointAt(static_cast<double>(piece) / pieces);
        path.cubicTo(toQPoint(from + tangentAt(from)), toQPoint(to - tangentAt(to)), toQPoint(to));
        from = to;
    }
}

QPainterPath outlineOfCell(const CellLayout& layout, Position at)
{
    const Lattice& lattice = *layout.lattice();
    std::vector<Curve> curves;
    if (lattice.isRoom(at))
        lattice.outlineOf(at, {}, curves);
    else if (const std::optional<Side> side = lattice.sideOfPassage(at))
        curves.push_back(lattice.edgeOf(*side));
    if (curves.empty())
        return {};
    QPainterPath path(layout.onSurface(curves.front().from));
    for (const Curve& curve : curves)
        extendPath(path, curve.scaledBy(layout.roomPitch()).movedBy(pointOf(layout.origin())));
    if (lattice.isRoom(at))
        path.closeSubpath();
    return path;
}

} // namespace gridwright
