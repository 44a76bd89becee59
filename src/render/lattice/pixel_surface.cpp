#include "render/lattice/pixel_surface.h"

#include "core/base/processor.h"
#include "render/scene/theme.h"

#include <QImage>

#include <array>

namespace gridwright {

namespace {

/// Returns the first pixel whose centre lies at or after the coordinate, limited to the range from 0 to `count`.
int firstPixelFrom(double coordinate, int count)
{
    // This rounds up without a call to the library, which would take as long as filling a small room.
    return count - static_cast<int>(std::clamp<double>(count + 0.5 - coordinate, 0, count));
}

/// Limits the value to the range from 0 to `most`. A comparison would keep the compiler from using vector instructions.
float clampedWithoutBranch(float value, float most)
{
    return (std::abs(value) - std::abs(value - most) + most) / 2;
}

} // namespace

PixelSurface::PixelSurface(QImage& image, const CellLayout& layout) : PixelSurface(image, layout, 0, image.height()) {}

PixelSurface::PixelSurface(QImage& image, const CellLayout& layout, int top, int bottom)
    : Surface(layout), m_pixels(reinterpret_cast<QRgb*>(image.bits() + top * image.bytesPerLine())),
      m_stride(image.bytesPerLine() / 4), m_width(image.width()), m_top(top), m_height(bottom - top)
{
}

Box PixelSurface::visibleBox() const
{
    // Where rooms are tiny, one room stands for those within a few pixels of it.
    constexpr double reachOfSample = 8;
    const double margin = layout().wallWidth() + reachOfSample;
    return layout().boxOf(QRectF(0, m_top, m_width, m_height).adjusted(-margin, -margin, margin, margin));
}

inline Curve PixelSurface::inBand(const Curve& curve) const
{
    return onSurface(curve).movedBy({0, -static_cast<double>(m_top)});
}

template <typename Visit>
void PixelSurface::forEachPiece(const Curve& curve, Visit visit) const
{
    // A piece strays from its arc by the radius times an eighth of the square of its angle.
    constexpr double mostPixelsAstray = 0.05;
    const Curve placed = inBand(curve);
    Point from = placed.from;
    // Most arcs are so flat that their chord will do.
    const Point chord = placed.to - placed.from;
    const double bend = placed.sweep / 8 / mostPixelsAstray;
    if (std::abs(placed.sweep) > 1 || dotProduct(chord, chord) * bend * bend > 1) {
        const double astray = distanceBetween(placed.from, placed.centre) * placed.sweep * placed.sweep / 8;
        const int pieces = 1 + static_cast<int>(std::sqrt(astray / mostPixelsAstray));
        for (int piece = 1; piece < pieces; ++piece) {
            const Point to = placed.pointAt(static_cast<double>(piece) / pieces);
            visit(std::exchange(from, to), to);
        }
    }
    visit(from, placed.to);
}

inline void PixelSurface::fillRun(int y, double left, double right, QRgb colour)
{
    QRgb* const row = m_pixels + y * m_stride;
    const int end = firstPixelFrom(right, m_width);
    std::fill(row + std::min(firstPixelFrom(left, m_width), end), row + end, colour);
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
    const Curve diagonal = inBand({box.low, box.high});
    const int end = firstPixelFrom(diagonal.to.y, m_height);
    const int left = firstPixelFrom(diagonal.from.x, m_width);
    const int width = firstPixelFrom(diagonal.to.x, m_width) - left;
    for (int y = firstPixelFrom(diagonal.from.y, m_height); y < end; ++y)
        std::fill_n(m_pixels + y * m_stride + left, width, colour);
}

void PixelSurface::beginLines(double width, QRgb colour)
{
    m_lineWidth = width;
    m_lineColour = colour;
}

void PixelSurface::addLine(const Curve& curve)
{
    if (m_coverage.empty()) {
        m_coverage.resize(static_cast<std::size_t>(m_width + groupPixels) * m_height);
        m_isRowCovered.resize(m_height);
    }
    forEachPiece(curve, [this](Point from, Point to) {
        if (m_lineWidth <= 1)
            coverHairline(from, to);
        else
            withBestInstructions([&] { coverWideLine(from, to); });
    });
}

inline void PixelSurface::cover(int x, int y, double share)
{
    if (x < 0 || x >= m_width || y < 0 || y >= m_height)
        return;
    std::uint8_t& covered = coverageOfRow(y)[x];
    covered = std::max(covered, static_cast<std::uint8_t>(share * 255));
    m_isRowCovered[y] = 1;
}

// A pixel is covered by how far its centre lies inside the line. Over the line's rim, which is one pixel wide, the
// square of the distance serves as well as the distance.
inline void PixelSurface::coverWideLine(Point from, Point to)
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

    const auto alongX = static_cast<float>(along.x);
    const auto alongY = static_cast<float>(along.y);
    const auto shareX = static_cast<float>(share.x);
    const auto squaredReach = static_cast<float>(reach * reach);
    // The half keeps a rounding error from making 254 of it.
    constexpr float fullCover = 255.5F;
    const auto steepness = static_cast<float>(fullCover / (2 * reach - 1));
    const int bottom = firstPixelFrom(std::max(from.y, to.y) + reach, m_height);
    for (int y = firstPixelFrom(std::min(from.y, to.y) - reach, m_height); y < bottom; ++y) {
        const auto offsetY = static_cast<float>(y + 0.5 - from.y);
        const float shareOfRow = offsetY * static_cast<float>(share.y);
        const double middle = from.x + slope * (y + 0.5 - from.y);
        const int end = firstPixelFrom(std::min(middle + halfRun, right), m_width);
        m_isRowCovered[y] = 1;
        for (int x = firstPixelFrom(std::max(middle - halfRun, left), m_width); x < end; x += groupPixels) {
            const auto firstOffset = static_cast<float>(x + 0.5 - from.x);
            std::uint8_t* const covered = coverageOfRow(y) + x;
            std::array<std::uint8_t, groupPixels> amounts{};
            // GCC makes no vector instructions of a loop that it has unrolled.
#pragma GCC unroll 1
            for (int index = 0; index < groupPixels; ++index) {
                const float offsetX = firstOffset + static_cast<float>(index);
                const float nearest = clampedWithoutBranch(offsetX * shareX + shareOfRow, 1);
                const float apartX = offsetX - alongX * nearest;
                const float apartY = offsetY - alongY * nearest;
                amounts[index] = static_cast<std::uint8_t>(
                    clampedWithoutBranch((squaredReach - apartX * apartX - apartY * apartY) * steepness, fullCover));
            }
#pragma GCC unroll 1
            for (int index = 0; index < groupPixels; ++index)
                covered[index] = std::max(covered[index], amounts[index]);
        }
    }
}

// This is Wu's algorithm: each step along the longer axis shares the line between two pixels.
inline void PixelSurface::coverHairline(Point from, Point to)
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
        if (across < -1 || across >= breadth)
            continue;
        const int first = static_cast<int>(across + 1) - 1;
        const double second = (across - first) * m_lineWidth;
        cover(isSteep ? first : step, isSteep ? step : first, m_lineWidth - second);
        cover(isSteep ? first + 1 : step, isSteep ? step : first + 1, second);
    }
}

void PixelSurface::endLines()
{
    withBestInstructions([this] { blendCoverage(); });
}

inline void PixelSurface::blendCoverage()
{
    constexpr int blockPixels = 64;
    const QRgb colour = m_lineColour;
    for (int y = 0; y < std::ssize(m_isRowCovered); ++y) {
        if (std::exchange(m_isRowCovered[y], 0) == 0)
            continue;
        std::uint8_t* const covered = coverageOfRow(y);
        QRgb* const row = m_pixels + y * m_stride;
        for (int first = 0; first < m_width; first += blockPixels) {
            const int count = std::min(blockPixels, m_width - first);
            std::uint8_t anyCovered = 0;
            for (int x = first; x < first + count; ++x)
                anyCovered |= covered[x];
            if (anyCovered == 0)
                continue;
            for (int x = first; x < first + count; ++x)
                row[x] = mixed(row[x], colour, covered[x] + covered[x] / 128U);
        }
        std::fill_n(covered, m_width + groupPixels, 0);
    }
}

} // namespace gridwright
