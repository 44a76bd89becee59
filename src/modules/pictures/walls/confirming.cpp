#include "modules/pictures/walls/confirming.h"

#include "modules/pictures/find/pieces.h"

namespace gridwright {

namespace {

void settle(Plan& plan, QPoint pixel, bool isWall)
{
    const QPoint cell = plan.map.cellOf(pixel).toPoint();
    const cv::Rect area = withMargin({cell.x(), cell.y(), 1, 1}, cvCeil(plan.corridor), plan.walls.size());
    if (area.empty())
        return;
    // Among pixels, one place is all unclear cells within a corridor's width. In a grid it is one cell, clear or not.
    cv::Mat settled(1, 1, CV_8U, isWall ? 255 : 0);
    if (plan.kind == Plan::Kind::Pixels)
        settled = (isWall ? plan.mostWalls : plan.fewestWalls)(area).clone();
    for (cv::Mat* mask : {&plan.walls, &plan.mostWalls, &plan.fewestWalls}) {
        if (!mask->empty())
            settled.copyTo((*mask)(area));
    }
}

} // namespace

void confirmWalls(Plan& plan, const PictureSetup& setup)
{
    for (const QPoint pixel : setup.walls)
        settle(plan, pixel, /*isWall=*/true);
    for (const QPoint pixel : setup.gaps)
        settle(plan, pixel, /*isWall=*/false);
}

} // namespace gridwright
