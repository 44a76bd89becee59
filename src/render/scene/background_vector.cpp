#include "render/scene/background.h"
#include "render/scene/cell_colours.h"

#include <QPainter>
#include <QPainterPath>

#include <map>
#include <numeric>

namespace gridwright {

namespace {

struct Patch {
    Area area;
    QRgb colour;
};

/// Returns the runs of one colour, each merged with an equal run in the row above. Returns nothing if there are more
/// than `most`.
std::optional<std::vector<Patch>> patchesOf(const Scene& scene, std::int64_t most)
{
    const Grid& grid = scene.board.grid;
    const CellColours cellColours(scene);
    std::vector<int> columns(grid.columns());
    std::iota(columns.begin(), columns.end(), 0);
    std::vector<QRgb> colours(columns.size());
    std::vector<std::size_t> latestAt(columns.size(), SIZE_MAX);
    std::vector<Patch> patches;
    for (int row = 0; row < grid.rows(); ++row) {
        cellColours.fill(row, columns, colours);
        for (int left = 0, right = 0; left < grid.columns(); left = right) {
            const QRgb colour = colours[left];
            while (right < grid.columns() && colours[right] == colour)
                ++right;
            if (colour == scene.theme.floor)
                continue;
            Patch* above = latestAt[left] == SIZE_MAX ? nullptr : &patches[latestAt[left]];
            if (above && above->area.bottom == row && above->area.right == right && above->colour == colour) {
                ++above->area.bottom;
            } else {
                latestAt[left] = patches.size();
                patches.push_back({{row, left, row + 1, right}, colour});
            }
        }
        if (std::ssize(patches) > most)
            return std::nullopt;
    }
    return patches;
}

} // namespace

bool drawBackground(QPainter& painter, const Scene& scene, std::int64_t mostRectangles)
{
    const std::optional<std::vector<Patch>> patches = patchesOf(scene, mostRectangles);
    if (!patches)
        return false;
    requireMemoryForShapes(patches->size() + mostShapes - mostRectangles);

    const GridSize size = scene.board.grid.size();
    const QRectF whole = scene.layout.rectOf(Area::whole(size));
    painter.fillRect(whole, QColor(scene.theme.floor));
    if (scene.gridLines && scene.isLegible() && !scene.layout.hasThinWalls()) {
        constexpr int lineWidthsPerCell = 32;
        QPainterPath lines;
        for (int row = 0; row < size.height; row += 2)
            lines.addRect(scene.layout.rectOf(Area{row, 0, row + 1, size.width}));
        for (int column = 0; column < size.width; column += 2)
            lines.addRect(scene.layout.rectOf(Area{0, column, size.height, column + 1}));
        lines.addRect(whole);
        painter.strokePath(lines, QPen(QColor(scene.theme.gridLine), scene.layout.scale() / lineWidthsPerCell));
    }

    std::map<QRgb, QPainterPath> paths;
    for (const Patch& patch : *patches)
        paths[patch.colour].addRect(scene.layout.rectOf(patch.area));
    for (auto& [colour, path] : paths) {
        path.setFillRule(Qt::WindingFill);
        painter.fillPath(path, QColor(colour));
    }
    return true;
}

} // namespace gridwright
