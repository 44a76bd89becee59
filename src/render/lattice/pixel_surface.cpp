#include "render/lattice/pixel_surface.h"

#include "render/scene/theme.h"

#include <QImage>

#include <cstring>

namespace gridwright {

namespace {

/// Returns the first pixel whose centre lies at or after the coordinate, limited to the range from 0 to `count`.
int firstPixelFrom(double coordinate, int count)
{
    // This rounds up without a call to the library, which would take as long as filling a small room.
    return count - static_cast<int>(std::clamp<double>(count + 0.5 - coordinate, 0, count));
}

} // namespace

PixelSurface::PixelSurface(QImage& image, const CellLayout& layout)
    : Surface(layout), m_pixels(reinterpret_cast<QRgb*>(image.bits())), m_stride(image.bytesPerLine() / 4),
      m_width(image.width()), m_height(image.height())
{
}

Box PixelSurface::visibleBox() const
{
    const double margin = layout().wallWidth();
    return layout().boxOf(QRectF(0, 0, m_width, m_height).adjusted(-margin, -margin, margin, margin));
}

template <typename Visit>
void PixelSurface::forEachPiece(const Curve& curve, Visit visit) const
{
    // A piece strays from its arc by the radius times an eighth of the square of its angle.
    constexpr double mostPixelsAstray = 0.05;
    const Curve placed = onSurface(curve);
    Point from = placed.from;
    if (placed.isArc()) {
        const double astray = distanceBetween(placed.from, placed.centre) * placed.sweep * placed.sweep / 8;
        const int pieces = 1 + static_cast<int>(std::sqrt(astray / mostPixelsAstray));
        for (int piece = 1; piece < pieces; ++piece) {
            const Point to = placed.pointAt(static_cast<double>(piece) / pieces);
            visit(std::exchange(from, to), to);
        }
    }
    visit(from, placed.to);
}

void PixelSurface::fillRun(int y, double left, double right, QRgb colour)
{
    QRgb* const row = m_pixels + y * m_stride;
    const int end = firstPixelFrom(right, m_width);
    for (int x = firstPixelFrom(left, m_width); x < end; ++x)
        row[x] = colour;
}

void PixelSurface::fill(std::span<const Curve> outline, QRgb colour)
{
    // Two rooms compute their common edge with different roundings. Without this overlap, a pixel could fall between
    // them.
    constexpr double overlap = 1e-4;
    m_edges.clear();
    double top = m_height;
    double bottom = 0;
    for (const Curve& curve : outline) {
        forEachPiece(curve, [&](Point from, Point to) {
            if (from.y > to.y)
                std::swap(from, to);
            top = std::min(top, from.y);
            bottom = std::max(bottom, to.y);
            m_edges.emplace_back(from, to);
        });
    }
    const int end = firstPixelFrom(bottom + overlap, m_height);
    for (int y = firstPixelFrom(top - overlap, m_height); y < end; ++y) {
        const double line = y + 0.5 + overlap;
        m_crossings.clear();
        for (const auto& [from, to] : m_edges) {
            if (from.y <= line && line < to.y)
                m_crossings.push_back(from.x + (to.x - from.x) * (line - from.y) / (to.y - from.y));
        }
        std::ranges::sort(m_crossings);
        for (std::size_t index = 1; index < m_crossings.size(); index += 2)
            fillRun(y, m_crossings[index - 1] - overlap, m_crossings[index] + overlap, colour);
    }
}

void PixelSurface::fillBox(Box box, QRgb colour)
{
    const Curve diagonal = onSurface({box.low, box.high});
    const int end = firstPixelFrom(diagonal.to.y, m_height);
    for (int y = firstPixelFrom(diagonal.from.y, m_height); y < end; ++y)
        fillRun(y, diagonal.from.x, diagonal.to.x, colour);
}

void PixelSurface::beginLines(double width, QRgb colour)
{
    m_lineWidth = width;
    m_lineColour = colour;
}

void PixelSurface::addLine(const Curve& curve)
{
    if (m_coverage.empty()) {
        // endLines() reads whole words, also at the end of the last row.
        m_coverage.resize(static_cast<std::size_t>(m_width) * m_height + sizeof(std::uint64_t));
        m_isRowCovered.resize(m_height);
    }
    forEachPiece(curve, [this](Point from, Point to) {
        if (m_lineWidth <= 1)
            coverHairline(from, to);
        else
            coverWideLine(from, to);
    });
}

inline void PixelSurface::cover(int x, int y, double share)
{
    std::uint8_t& covered = m_coverage[static_cast<std::size_t>(y) * m_width + x];
    covered = std::max(covered, static_cast<std::uint8_t>(share * 255));
    m_isRowCovered[y] = 1;
}

// A pixel is covered by how far its centre lies inside the line.
void PixelSurface::coverWideLine(Point from, Point to)
{
    const double reach = m_lineWidth / 2 + 0.5;
    const Point along = to - from;
    const double squaredLength = dotProduct(along, along);
    const Point share = squaredLength > 0 ? along * (1 / squaredLength) : Point();
    const double left = std::min(from.x, to.x) - reach;
    const double right = std::max(from.x, to.x) + reach;
    // Only this much of each row lies near a slanted line.
    const bool isLevel = std::abs(along.y) < 1;
    const double slope = isLevel ? 0 : along.x / along.y;
    const double halfRun = isLevel ? right - left : reach * std::sqrt(1 + slope * slope);
    const int bottom = firstPixelFrom(std::max(from.y, to.y) + reach, m_height);
    for (int y = firstPixelFrom(std::min(from.y, to.y) - reach, m_height); y < bottom; ++y) {
        const double middle = from.x + slope * (y + 0.5 - from.y);
        const int end = firstPixelFrom(std::min(middle + halfRun, right), m_width);
        for (int x = firstPixelFrom(std::max(middle - halfRun, left), m_width); x < end; ++x) {
            const Point offset = Point{x + 0.5, y + 0.5} - from;
            const Point apart = offset - along * std::clamp(dotProduct(offset, share), 0.0, 1.0);
            cover(x, y, std::clamp(reach - std::sqrt(dotProduct(apart, apart)), 0.0, 1.0));
        }
    }
}

// This is Wu's algorithm: each step along the longer axis shares the line between two pixels.
void PixelSurface::coverHairline(Point from, Point to)
{
    const bool isSteep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    if (isSteep) {
        std::swap(from.x, from.y);
        std::swap(to.x, to.y);
    }
    if (from.x > to.x)
        std::swap(from, to);
    const auto [length, breadth] = isSteep ? std::pair(m_height, m_width) : std::pair(m_width, m_height);
    const double slope = to.x > from.x ? (to.y - from.y) / (to.x - from.x) : 0;
    const int end = firstPixelFrom(to.x + 0.25, length);
    for (int step = firstPixelFrom(from.x - 0.25, length); step < end; ++step) {
        const double across = from.y + slope * (step + 0.5 - from.x) - 0.5;
        if (across < 0 || across >= breadth - 1)
            continue;
        const int first = static_cast<int>(across);
        const double second = (across - first) * m_lineWidth;
        cover(isSteep ? first : step, isSteep ? step : first, m_lineWidth - second);
        cover(isSteep ? first + 1 : step, isSteep ? step : first + 1, second);
    }
}

void PixelSurface::endLines()
{
    constexpr int wordBytes = sizeof(std::uint64_t);
    for (int y = 0; y < std::ssize(m_isRowCovered); ++y) {
        if (std::exchange(m_isRowCovered[y], 0) == 0)
            continue;
        std::uint8_t* const covered = m_coverage.data() + static_cast<std::size_t>(y) * m_width;
        QRgb* const row = m_pixels + y * m_stride;
        for (int first = 0; first < m_width; first += wordBytes) {
            std::uint64_t word = 0;
            std::memcpy(&word, covered + first, wordBytes);
            for (int x = first; word != 0 && x < std::min(first + wordBytes, m_width); ++x)
                row[x] = mixed(row[x], m_lineColour, covered[x] + covered[x] / 128U);
        }
        std::fill_n(covered, m_width, 0);
    }
}

} // namespace gridwright
