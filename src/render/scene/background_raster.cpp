#include "render/scene/background.h"
#include "render/scene/cell_colours.h"
#include "render/scene/overview.h"

#include <QImage>

#include <cstring>

namespace gridwright {

namespace {

/// Says which row or column of cells lies under each pixel along one axis.
struct PixelLine {
    int firstPixel = 0;       ///< The pixels before this one, and after the last of `indices`, show the canvas.
    std::vector<int> indices; ///< One entry for each pixel.
};

PixelLine pixelLine(const CellLayout& layout, double origin, int pixels, int count)
{
    const auto clipped = [pixels](double place) { return static_cast<int>(std::clamp<double>(place, 0, pixels)); };
    PixelLine line{clipped(std::round(origin)), {}};
    // Even the narrowest grid gets at least one pixel.
    const int end = clipped(std::max(std::round(origin + layout.edge(count)), std::round(origin) + 1));
    for (int pixel = line.firstPixel; pixel < end; ++pixel)
        line.indices.push_back(std::clamp(layout.indexAt(pixel + 0.5 - origin), 0, count - 1));
    return line;
}

/// Computes the colours of pixels that each cover more than one cell, from the fraction of wall in them.
class ZoomedOutColours {
public:
    ZoomedOutColours(const Scene& scene, std::span<const int> columns)
        : m_scene(scene), m_shades(shadesOf(scene.board.legend)), m_columns(columns)
    {
        const int coarsest = scene.overview ? scene.overview->coarsestShift() : 1;
        while (m_shift < coarsest && scene.layout.scale() * (1 << m_shift) < 1)
            ++m_shift;
        // One wall cell in a large block must still show.
        constexpr unsigned leastWallWeight = 64;
        for (unsigned shade = 0; shade < m_ramp.size(); ++shade)
            m_ramp[shade] = mixed(scene.theme.floor, scene.theme.wall,
                                  shade == 0 ? 0 : std::max(shade + 1, leastWallWeight + shade / 4));
        for (const int column : columns)
            m_roomColumns.push_back(std::min(column | 1, scene.board.grid.columns() - 1));
    }

    void fill(int row, const CellColours& cellColours, std::span<QRgb> colours) const
    {
        const Grid& grid = m_scene.board.grid;
        // Overlays are sampled at odd rows and columns, where a maze has its rooms.
        const int roomRow = std::min(row | 1, grid.rows() - 1);
        if (m_shift >= Overview::finestShift) {
            const Cell* means = m_scene.overview->level(m_shift).row(row >> m_shift).data();
            for (std::size_t index = 0; index < m_columns.size(); ++index)
                colours[index] = m_ramp[means[m_columns[index] >> m_shift]];
        } else {
            const Cell* upper = grid.row(row & ~1).data();
            const Cell* lower = grid.row(roomRow).data();
            for (std::size_t index = 0; index < m_columns.size(); ++index) {
                const int left = m_columns[index] & ~1;
                const int right = m_roomColumns[index];
                const int sum =
                    m_shades[upper[left]] + m_shades[upper[right]] + m_shades[lower[left]] + m_shades[lower[right]];
                colours[index] = m_ramp[sum / 4];
            }
        }
        cellColours.overlay(roomRow, m_roomColumns, colours);
    }

private:
    const Scene& m_scene;
    Shades m_shades;
    std::span<const int> m_columns;
    std::vector<int> m_roomColumns;
    std::array<QRgb, 256> m_ramp{};
    int m_shift = 1;
};

} // namespace

void paintBackground(QImage& image, const Scene& scene)
{
    const CellLayout& layout = scene.layout;
    const Grid& grid = scene.board.grid;
    const PixelLine across = pixelLine(layout, layout.origin().x(), image.width(), grid.columns());
    const PixelLine down = pixelLine(layout, layout.origin().y(), image.height(), grid.rows());
    const std::span<const int> columns = across.indices;
    if (columns.size() != static_cast<std::size_t>(image.width()) || std::ssize(down.indices) != image.height())
        image.fill(scene.theme.canvas);

    const CellColours colours(scene);
    const ZoomedOutColours zoomedOutColours(scene, columns);
    const bool lines = scene.showsGridLines();
    const QRgb* previous = nullptr;
    for (std::size_t y = 0; y < down.indices.size(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(down.firstPixel + static_cast<int>(y)));
        const std::span<QRgb> pixels(line + across.firstPixel, columns.size());
        const int row = down.indices[y];
        if (y > 0 && row == down.indices[y - 1]) {
            std::copy_n(previous, pixels.size(), pixels.begin());
        } else if (layout.scale() < 1) {
            zoomedOutColours.fill(row, colours, pixels);
        } else {
            colours.fill(row, columns, pixels);
            if (lines) {
                for (std::size_t x = 0; x + 1 < columns.size(); ++x) {
                    if (columns[x] != columns[x + 1])
                        pixels[x] = underGridLine(pixels[x], scene.theme);
                }
            }
        }
        if (lines && y + 1 < down.indices.size() && row != down.indices[y + 1]) {
            for (QRgb& pixel : pixels)
                pixel = underGridLine(pixel, scene.theme);
        }
        previous = pixels.data();
    }
}

} // namespace gridwright
