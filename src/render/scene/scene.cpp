#include "render/scene/scene.h"

#include "core/base/zeroed_array.h"
#include "render/scene/background.h"
#include "render/scene/markers.h"
#include "render/scene/route_painter.h"
#include "render/scene/stamps.h"

#include <QPainter>

#include <new>

namespace gridwright {

namespace {

void stampCells(QPainter& painter, const Scene& scene, Area visible, StampCache* cache)
{
    const CellFaces faces(scene);
    const Stamper stamper(painter, scene, cache);
    for (Position at{visible.top, 0}; at.row < visible.bottom; ++at.row) {
        for (at.column = visible.left; at.column < visible.right; ++at.column) {
            const CellFace face = faces.faceAt(at);
            stamper.stampFace(at, face);
            stamper.stampSigns(at, face, faces.resultAt(at));
        }
    }
}

/// Draws the labels of the cells on a route again, so that the route does not hide them.
void stampCellsOnRoutes(QPainter& painter, const Scene& scene, Area visible, StampCache* cache)
{
    const CellFaces faces(scene);
    const Stamper stamper(painter, scene, cache);
    const Board& board = scene.board;
    const bool labelsAllFloor = board.legend.numbersAreCosts() || floorIsAScale(board.legend);
    for (const std::shared_ptr<const RouteIndex>& route : {scene.overlay.route, scene.overlay.approach}) {
        if (!route || scene.overlay.routeSteps)
            continue;
        route->cellsIn(visible).forEach([&](Position part) {
            const Position at = part + Position{visible.top, visible.left};
            const CellFace face = faces.faceAt(at);
            const bool isBareFloor = board.grid.at(at) == board.legend.preferred(Role::Floor) && !labelsAllFloor;
            if (!face.label.isEmpty() && !isBareFloor)
                stamper.stampFace(at, face, Stamper::Layer::OverRoute);
        });
    }
}

void drawAnnotations(QPainter& painter, const Scene& scene, Area visible)
{
    for (const std::shared_ptr<const Annotation>& annotation : scene.overlay.annotations) {
        painter.save();
        annotation->draw(painter, scene, visible);
        painter.restore();
    }
}

} // namespace

void paintScene(QImage& image, const Scene& scene, StampCache& stamps)
{
    paintBackground(image, scene);
    if (scene.isLegible()) {
        QPainter painter(&image);
        stampCells(painter, scene, scene.layout.cellsIn(image.rect(), scene.board.grid.size()), &stamps);
    }
    paintOverCells(image, scene, stamps);
}

void paintOverCells(QImage& image, const Scene& scene, StampCache& stamps)
{
    const Area visible = scene.layout.cellsIn(image.rect(), scene.board.grid.size());
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paintRoutes(painter, image, scene, visible);
    if (scene.isLegible())
        stampCellsOnRoutes(painter, scene, visible, &stamps);
    drawAnnotations(painter, scene, visible);
    drawMarkers(painter, scene, visible);
}

void requireMemoryForShapes(std::size_t shapes)
{
    constexpr std::size_t bytesPerShape = 512;
    // This covers fonts, the stacks of the threads that Qt starts, and its buffers for compressing a page.
    constexpr std::size_t bytesForTheRest = std::size_t{64} << 20;
    if (!hasMemoryFor(shapes * bytesPerShape + bytesForTheRest))
        throw std::bad_alloc();
}

bool drawScene(QPainter& painter, const Scene& scene)
{
    const Area everything = Area::whole(scene.board.grid.size());
    const std::int64_t routeSteps = scene.overlay.route ? scene.overlay.route->route().steps() : 0;
    const bool fits = drawBackground(painter, scene, mostShapes - routeSteps / 2);
    if (fits) {
        painter.save();
        constexpr std::int64_t mostLabelledCells = 10'000;
        painter.setRenderHint(QPainter::Antialiasing);
        const bool isLabelled = scene.isLegible() && everything.size().cells() <= mostLabelledCells;
        if (isLabelled)
            stampCells(painter, scene, everything, nullptr);
        strokeRoutes(painter, scene, everything);
        if (isLabelled)
            stampCellsOnRoutes(painter, scene, everything, nullptr);
        drawAnnotations(painter, scene, everything);
        drawMarkers(painter, scene, everything);
        painter.restore();
    }
    return fits;
}

} // namespace gridwright
