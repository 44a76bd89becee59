#pragma once

#include "render/lattice/surface.h"
#include "render/vector/vector_canvas.h"

#include <map>

namespace gridwright {

/// Paints on a VectorCanvas, for SVG, PDF and printing. All that has one colour becomes one path.
class VectorSurface : public Surface {
public:
    VectorSurface(VectorCanvas& canvas, const CellLayout& layout) : Surface(layout), m_canvas(canvas) {}

    Box visibleBox() const override;
    bool isMadeOfPixels() const override { return false; }
    void fill(std::span<const Curve> outline, QRgb colour) override;
    void fillBox(Box box, QRgb colour) override;
    void endFills() override;
    void beginLines(double width, QRgb colour) override;
    void addLine(const Curve& curve) override;
    void endLines() override;

private:
    VectorCanvas& m_canvas;
    std::map<QRgb, CurvePaths> m_fills;
    QPen m_pen;
    CurvePaths m_lines;
};

} // namespace gridwright
