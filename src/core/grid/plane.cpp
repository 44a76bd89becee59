#include "core/grid/plane.h"

namespace gridwright {

double Curve::distanceTo(Point point) const
{
    if (from == to)
        return distanceBetween(point, from);
    if (!isArc())
        return distanceBetween(
            point,
            pointAt(std::clamp(dotProduct(point - from, to - from) / dotProduct(to - from, to - from), 0.0, 1.0)));
    const Point arm = from - centre;
    const Point wanted = point - centre;
    const double angle = std::atan2(dotProduct({-arm.y, arm.x}, wanted), dotProduct(arm, wanted));
    return distanceBetween(point, pointAt(std::clamp(angle / sweep, 0.0, 1.0)));
}

} // namespace gridwright
