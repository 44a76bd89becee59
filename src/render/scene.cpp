#include "render/scene.h"

#include "render/ground.h"
#include "render/markers.h"
#include "render/route_painter.h"
#include "render/stamps.h"

#include <QPainter>

namespace gridwright {

void paintScene(QImage& image, const Scene& scene, StampCache& stamps)
{
    const Area visible = scene.layout.cellsIn(image.rect(), scene.board.grid.size());
    paintGround(image, scene);
    const bool smoothRoute = isRouteWorthSmoothing(scene);
    QPainter painter(&image);
    if (scene.isLegible())
        stampCells(painter, scene, visible, &stamps);
    painter.setRenderHint(QPainter::Antialiasing);
    if (smoothRoute)
        strokeRoute(painter, scene, visible);
    else
        plotRoute(image, scene, visible);
    drawMarkers(painter, scene, visible);
}

bool drawScene(QPainter& painter, const Scene& scene)
{
    const Area everything = Area::whole(scene.board.grid.size());
    const std::int64_t routeSteps = scene.overlay.route ? scene.overlay.route->route().steps() : 0;
    const bool fits = drawGround(painter, scene, mostShapes - routeSteps / 2);
    if (fits) {
        painter.save();
        constexpr std::int64_t mostLabelledCells = 10'000;
        painter.setRenderHint(QPainter::Antialiasing);
        if (scene.isLegible() && everything.size().cells() <= mostLabelledCells)
            stampCells(painter, scene, everything, nullptr);
        strokeRoute(painter, scene, everything);
        drawMarkers(painter, scene, everything);
        painter.restore();
    }
    return fits;
}

} // namespace gridwright
