#pragma once

#include "render/scene/scene.h"

namespace gridwright {

/// Sets every pixel of the image to its cell's colour, or to the canvas's.
void paintBackground(QImage& image, const Scene& scene);

/// The same as one path a colour, made of merged runs, which keeps files small and shows no seams.
/// Draws nothing and returns false if that takes more than `mostRectangles`.
bool drawBackground(QPainter& painter, const Scene& scene, std::int64_t mostRectangles);

} // namespace gridwright
