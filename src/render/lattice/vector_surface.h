#pragma once

#include "render/lattice/surface.h"

#include <QPainterPath>
#include <QPen>

#include <map>

class QPainter;

namespace gridwright {

/// Paints with a QPainter, for SVG, PDF and printing. All that has one colour becomes one path.
class VectorSurface : public Surface {
public:
    VectorSurface(QPainter& painter, const CellLayout& layout) : Surface(layout), m_painter(painter) {}

    Box visibleBox() const override;
    bool isMadeOfPixels() const override { return false; }
    void fill(std::span<const Curve> outline, QRgb colour) override;
    void fillBox(Box box, QRgb colour) override;
    void endFills() override;
    void beginLines(double width, QRgb colour) override;
    void addLine(const Curve& curve) override;
    void endLines() override;

private:
    QPainter& m_painter;
    std::map<QRgb, QPainterPath> m_fills;
    QPen m_pen;
    QPainterPath m_lines;
};

} // namespace gridwright
