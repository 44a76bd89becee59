#pragma once

#include "render/lattice/surface.h"

#include <vector>

class QImage;

namespace gridwright {

/// Paints straight into a 32-bit image. QPainter takes far too long for the tens of thousands of short, smooth lines
/// that a window may show.
class PixelSurface : public Surface {
public:
    PixelSurface(QImage& image, const CellLayout& layout);
    /// Paints only the rows of pixels from `top` up to `bottom`, so that several threads can share an image.
    PixelSurface(QImage& image, const CellLayout& layout, int top, int bottom);

    Box visibleBox() const override;
    bool isMadeOfPixels() const override { return true; }
    void fill(std::span<const Curve> outline, QRgb colour) override;
    void fillBox(Box box, QRgb colour) override;
    void beginLines(double width, QRgb colour) override;
    void addLine(const Curve& curve) override;
    void endLines() override;

private:
    /// Lines are worked in groups of this many pixels, which the compiler turns into vector instructions.
    static constexpr int groupPixels = 8;

    /// Places the curve so that the first row that is painted is row 0.
    Curve inBand(const Curve& curve) const;
    std::uint8_t* coverageOfRow(int y) { return &m_coverage[static_cast<std::size_t>(y) * (m_width + groupPixels)]; }
    /// Calls `visit` with the two ends of each of the straight pieces that make up the curve on the surface.
    template <typename Visit>
    void forEachPiece(const Curve& curve, Visit visit) const;
    void fillRun(int y, double left, double right, QRgb colour);
    void coverWideLine(Point from, Point to);
    void coverHairline(Point from, Point to);
    void blendCoverage();
    void cover(int x, int y, double share);

    QRgb* m_pixels;
    qsizetype m_stride;
    int m_width;
    int m_top;
    int m_height;
    std::vector<std::pair<Point, Point>> m_edges;
    std::vector<double> m_crossings;

    double m_lineWidth = 1;
    QRgb m_lineColour = 0;
    std::vector<std::uint8_t> m_coverage; ///< How much of each pixel the lines cover, from 0 to 255.
    std::vector<std::uint8_t> m_isRowCovered;
};

} // namespace gridwright
