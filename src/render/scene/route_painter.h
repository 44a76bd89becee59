#pragma once

#include "render/scene/scene.h"

namespace gridwright {

QRgb routeColour(const Scene& scene, bool isFaint = false);
double routeWidth(const Scene& scene);

/// Draws the overlay's route, and its approach dashed, as lines with round corners.
void strokeRoutes(QPainter& painter, const Scene& scene, Area visible);

/// Like strokeRoutes(), on the image that `painter` is painting. A very long route is written directly into the pixels,
/// at least two pixels wide.
void paintRoutes(QPainter& painter, QImage& image, const Scene& scene, Area visible);

} // namespace gridwright
