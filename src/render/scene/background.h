#pragma once

#include "render/scene/scene.h"

namespace gridwright {

/// Paints the background: each pixel of the image gets the colour of its cell, or of the canvas if it is outside the
/// grid.
void paintBackground(QImage& image, const Scene& scene);

/// Draws the background as one vector path for each colour. Merging runs of cells keeps files small and avoids seams.
/// Draws nothing and returns false if that would take more than `mostRectangles`.
bool drawBackground(QPainter& painter, const Scene& scene, std::int64_t mostRectangles);

} // namespace gridwright
