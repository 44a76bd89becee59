#include "render/scene/scene.h"

#include "core/base/zeroed_array.h"
#include "core/grid/lattice.h"
#include "render/lattice/lattice_painter.h"
#include "render/lattice/pixel_surface.h"
#include "render/lattice/vector_surface.h"
#include "render/scene/background.h"
#include "render/scene/markers.h"
#include "render/scene/route_painter.h"
#include "render/scene/stamps.h"
#include "render/vector/cell_patches.h"
#include "render/vector/wall_shapes.h"

#include <QPainter>
#include <QThread>

#include <deque>
#include <future>
#include <new>

namespace gridwright {

namespace {

void stampCells(QPainter& painter, const Scene& scene, Area visible, StampCache* cache)
{
    const CellFaces faces(scene);
    const Stamper stamper(painter, scene, cache);
    const Lattice* const lattice = scene.layout.lattice();
    for (Position at{visible.top, 0}; at.row < visible.bottom; ++at.row) {
        const int right = lattice ? std::min(visible.right, lattice->roomsInRow(at.row)) : visible.right;
        for (at.column = visible.left; at.column < right; ++at.column) {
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

/// Threads paint the image in bands. There are more bands than cores, since some may show no rooms.
void paintInBands(QImage& image, const CellLayout& layout, const std::function<void(Surface&)>& paint)
{
    constexpr int leastBandHeight = 128;
    constexpr int mostBands = 8;
    const int bands =
        std::clamp(std::min(2 * QThread::idealThreadCount(), image.height() / leastBandHeight), 1, mostBands);
    std::deque<PixelSurface> surfaces;
    for (int band = 0; band < bands; ++band)
        surfaces.emplace_back(image, layout, image.height() * band / bands, image.height() * (band + 1) / bands);
    std::vector<std::future<void>> others;
    others.reserve(surfaces.size());
    for (int band = 1; band < bands; ++band)
        others.push_back(std::async([&surface = surfaces[band], &paint] { paint(surface); }));
    paint(surfaces.front());
    for (std::future<void>& other : others)
        other.get();
}

Area allCellsOf(const Scene& scene)
{
    const Lattice* const lattice = scene.layout.lattice();
    return Area::whole(lattice ? lattice->roomsSize() : scene.board.grid.size());
}

} // namespace

void paintCellColours(QImage& image, const Scene& scene)
{
    if (scene.layout.lattice()) {
        image.fill(scene.theme.canvas);
        paintInBands(image, scene.layout, [&scene](Surface& surface) { paintRoomsAndWalls(surface, scene); });
    } else {
        paintBackground(image, scene);
    }
}

void paintScene(QImage& image, const Scene& scene, StampCache& stamps)
{
    paintCellColours(image, scene);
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
    PixelSurface surface(image, scene.layout);
    if (scene.layout.lattice())
        paintInBands(image, scene.layout, [&](Surface& band) { paintLatticeRoutes(band, scene, visible); });
    else
        paintRoutes(painter, image, scene, visible);
    if (scene.isLegible())
        stampCellsOnRoutes(painter, scene, visible, &stamps);
    drawAnnotations(painter, scene, visible);
    drawMarkers(painter, scene, visible);
    if (scene.layout.lattice())
        paintFloorSigns(surface, scene);
}

void requireMemoryForShapes(std::size_t shapes)
{
    constexpr std::size_t bytesPerShape = 512;
    // This covers fonts, the stacks of the threads that Qt starts, and its buffers for compressing a page.
    constexpr std::size_t bytesForTheRest = std::size_t{64} << 20;
    if (!hasMemoryFor(shapes * bytesPerShape + bytesForTheRest))
        throw std::bad_alloc();
}

bool drawScene(VectorCanvas& canvas, const Scene& scene)
{
    const std::optional<WallShapes> walls = wallShapesOf(scene);
    if (!walls)
        return false;
    const Lattice* const lattice = scene.layout.lattice();
    const std::int64_t routeSteps = scene.overlay.route ? scene.overlay.route->route().steps() : 0;
    const std::optional<CellPatches> patches =
        lattice ? CellPatches() : CellPatches::of(scene, mostShapes - routeSteps / 2);
    if (!patches)
        return false;

    QPainter& painter = canvas.painter();
    painter.save();
    VectorSurface surface(canvas, scene.layout);
    canvas.beginGroup(DrawingGroup::Floor);
    if (lattice)
        paintLatticeLayer(surface, scene, LatticeLayer::UnderWalls);
    patches->drawFloor(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    canvas.beginGroup(DrawingGroup::Walls);
    walls->draw(canvas);
    patches->drawColouredWalls(painter);
    if (lattice)
        paintLatticeLayer(surface, scene, LatticeLayer::OverWalls);

    constexpr std::int64_t mostLabelledCells = 10'000;
    const bool isLabelled = scene.isLegible() && allCellsOf(scene).size().cells() <= mostLabelledCells;
    canvas.beginGroup(DrawingGroup::Symbols);
    if (isLabelled)
        stampCells(painter, scene, allCellsOf(scene), nullptr);
    painter.restore();
    drawOverWalls(canvas, scene, isLabelled ? CellLabels::Shown : CellLabels::Hidden);
    return true;
}

bool drawScene(QPainter& painter, const Scene& scene)
{
    VectorCanvas canvas(painter);
    return drawScene(canvas, scene);
}

void drawOverWalls(VectorCanvas& canvas, const Scene& scene, CellLabels labels)
{
    const Area everything = allCellsOf(scene);
    QPainter& painter = canvas.painter();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    VectorSurface surface(canvas, scene.layout);
    canvas.beginGroup(DrawingGroup::Route);
    if (scene.layout.lattice())
        paintLatticeRoutes(surface, scene, everything);
    else
        strokeRoutes(painter, scene, everything);
    if (labels == CellLabels::Shown)
        stampCellsOnRoutes(painter, scene, everything, nullptr);
    drawAnnotations(painter, scene, everything);
    canvas.beginGroup(DrawingGroup::Ends);
    drawMarkers(painter, scene, everything);
    canvas.beginGroup(DrawingGroup::Stairs);
    if (scene.layout.lattice())
        paintFloorSigns(surface, scene);
    painter.restore();
}

} // namespace gridwright
