#include "render/lattice/vector_surface.h"

#include "core/grid/lattice.h"
#include "render/lattice/outlines.h"

#include <QPainter>

namespace gridwright {

Box VectorSurface::visibleBox() const
{
    return {{}, layout().lattice()->extent()};
}

void VectorSurface::fill(std::span<const Curve> outline, QRgb colour)
{
    QPainterPath& path = m_fills[colour];
    path.moveTo(toQPoint(onSurface(outline.front()).from));
    for (const Curve& curve : outline)
        extendPath(path, onSurface(curve));
}

void VectorSurface::fillBox(Box box, QRgb colour)
{
    m_fills[colour].addRect({layout().onSurface(box.low), layout().onSurface(box.high)});
}

void VectorSurface::endFills()
{
    for (auto& [filled, path] : std::exchange(m_fills, {})) {
        path.setFillRule(Qt::WindingFill);
        m_painter.fillPath(path, QColor(filled));
    }
}

void VectorSurface::beginLines(double width, QRgb colour)
{
    m_pen = QPen(QColor(colour), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
}

void VectorSurface::addLine(const Curve& curve)
{
    // A line of no length would be left out, although its round ends make a dot.
    constexpr double negligible = 1e-3;
    Curve placed = onSurface(curve);
    const bool continues =
        !m_lines.isEmpty() && distanceBetween(pointOf(m_lines.currentPosition()), placed.from) < negligible;
    if (continues && placed.from == placed.to)
        return;
    if (!continues)
        m_lines.moveTo(toQPoint(placed.from));
    if (placed.from == placed.to)
        placed.to.x += negligible;
    extendPath(m_lines, placed);
}

void VectorSurface::endLines()
{
    if (!m_lines.isEmpty())
        m_painter.strokePath(std::exchange(m_lines, {}), m_pen);
}

} // namespace gridwright
