#pragma once

#include "render/scene/scene.h"

namespace gridwright {

/// The overlay's route, and its approach dashed, as lines with round corners.
void strokeRoutes(QPainter& painter, const Scene& scene, Area visible);

/// The same on an image that `painter` paints. A route of very many steps goes straight into the pixels, never
/// thinner than two.
void paintRoutes(QPainter& painter, QImage& image, const Scene& scene, Area visible);

} // namespace gridwright
