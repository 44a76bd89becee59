#include "render/vector/cell_patches.h"

#include "render/scene/cell_colours.h"
#include "render/vector/wall_shapes.h"

#include <QPainter>
#include <QPainterPath>

#include <map>
#include <numeric>

namespace gridwright {

namespace {

struct Patch {
    Area area;
    QRgb colour;
    bool isWall;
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
    const std::array<bool, 256> wallSymbols = scene.board.legend.tableOf(Role::Wall);
    const QRgb wallColour = usualWallColour(scene);
    for (int row = 0; row < grid.rows(); ++row) {
        cellColours.fill(row, columns, colours);
        const auto cells = grid.row(row);
        for (int left = 0, right = 0; left < grid.columns(); left = right) {
            const QRgb colour = colours[left];
            const bool isWall = wallSymbols[cells[left]];
            while (right < grid.columns() && colours[right] == colour && wallSymbols[cells[right]] == isWall)
                ++right;
            if (colour == (isWall ? wallColour : scene.theme.floor))
                continue;
            Patch* above = latestAt[left] == SIZE_MAX ? nullptr : &patches[latestAt[left]];
            if (above && above->area.bottom == row && above->area.right == right && above->colour == colour &&
                above->isWall == isWall) {
                ++above->area.bottom;
            } else {
                latestAt[left] = patches.size();
                patches.push_back({{row, left, row + 1, right}, colour, isWall});
            }
        }
        if (std::ssize(patches) > most)
            return std::nullopt;
    }
    return patches;
}

void fillPathsByColour(QPainter& painter, const std::map<QRgb, QPainterPath>& paths)
{
    for (const auto& [colour, path] : paths)
        painter.fillPath(path, QColor(colour));
}

} // namespace

std::optional<CellPatches> CellPatches::of(const Scene& scene, std::int64_t mostRectangles)
{
    const std::optional<std::vector<Patch>> patches = patchesOf(scene, mostRectangles);
    if (!patches)
        return std::nullopt;
    requireMemoryForShapes(patches->size() + mostShapes - mostRectangles);
    CellPatches paths;
    for (const Patch& patch : *patches) {
        QPainterPath& path = (patch.isWall ? paths.m_walls : paths.m_floor)[patch.colour];
        path.setFillRule(Qt::WindingFill);
        path.addRect(scene.layout.rectOf(patch.area));
    }
    return paths;
}

void CellPatches::drawFloor(QPainter& painter) const
{
    fillPathsByColour(painter, m_floor);
}

void CellPatches::drawColouredWalls(QPainter& painter) const
{
    fillPathsByColour(painter, m_walls);
}

} // namespace gridwright
