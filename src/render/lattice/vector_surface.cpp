#include "render/lattice/vector_surface.h"

#include "core/grid/lattice.h"

#include <array>
#include <utility>

namespace gridwright {

Box VectorSurface::visibleBox() const
{
    return {{}, layout().lattice()->extent()};
}

void VectorSurface::fill(std::span<const Curve> outline, QRgb colour)
{
    CurvePath& path = m_fills[colour].emplace_back(CurvePath{.isClosed = true});
    for (const Curve& curve : outline)
        path.append(onSurface(curve));
}

void VectorSurface::fillBox(Box box, QRgb colour)
{
    const Point topRight{box.high.x, box.low.y};
    const Point bottomLeft{box.low.x, box.high.y};
    fill(
        std::array<Curve, 4>{
            {{box.low, topRight}, {topRight, box.high}, {box.high, bottomLeft}, {bottomLeft, box.low}}},
        colour);
}

void VectorSurface::endFills()
{
    for (const auto& [colour, paths] : std::exchange(m_fills, {}))
        m_canvas.drawShape(paths, Qt::NoPen, QColor(colour));
}

void VectorSurface::beginLines(double width, QRgb colour)
{
    m_pen = QPen(QColor(colour), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
}

void VectorSurface::addLine(const Curve& curve)
{
    constexpr double negligible = 0.002;
    Curve placed = onSurface(curve);
    const bool isDot = placed.from == placed.to;
    const bool continues =
        !m_lines.empty() && distanceBetween(m_lines.back().curves.back().to, placed.from) < negligible;
    if (continues && isDot)
        return;
    if (!continues)
        m_lines.emplace_back();
    // A line of no length would be left out, although its round ends make a dot.
    if (isDot)
        placed.to.x += 2 * negligible;
    m_lines.back().append(placed);
}

void VectorSurface::endLines()
{
    m_canvas.drawLines(std::exchange(m_lines, {}), m_pen);
}

} // namespace gridwright
