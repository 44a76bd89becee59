#pragma once

#include "render/scene.h"

namespace gridwright {

/// Whether so little of the route can be on screen that strokeRoute() is quick enough.
bool isRouteWorthSmoothing(const Scene& scene);

/// The scene's route as a line with round corners.
void strokeRoute(QPainter& painter, const Scene& scene, Area visible);

/// The same line written straight into the pixels, for routes with millions of steps. It is never thinner than two.
void plotRoute(QImage& image, const Scene& scene, Area visible);

} // namespace gridwright
