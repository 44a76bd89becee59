#include "render/vector/vector_canvas.h"

#include "render/lattice/outlines.h"

#include <QPainter>

namespace gridwright {

void VectorCanvas::drawShape(std::span<const CurvePath> paths, const QPen& pen, const QBrush& brush)
{
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    for (const CurvePath& path : paths) {
        shape.moveTo(toQPoint(path.curves.front().from));
        for (const Curve& curve : path.curves)
            extendPath(shape, curve);
        if (path.isClosed)
            shape.closeSubpath();
    }
    if (brush.style() != Qt::NoBrush)
        m_painter.fillPath(shape, brush);
    if (pen.style() != Qt::NoPen)
        m_painter.strokePath(shape, pen);
}

void VectorCanvas::drawLines(std::span<const CurvePath> paths, const QPen& pen)
{
    constexpr std::size_t curvesPerShape = 4000;
    while (!paths.empty()) {
        std::size_t count = 0;
        for (std::size_t curves = 0; count < paths.size() && curves < curvesPerShape; ++count)
            curves += paths[count].curves.size();
        drawShape(paths.first(count), pen, Qt::NoBrush);
        paths = paths.subspan(count);
    }
}

} // namespace gridwright
