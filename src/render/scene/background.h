#pragma once

#include "render/scene/scene.h"

namespace gridwright {

/// Paints the background: each pixel of the image gets the colour of its cell, or of the canvas if it is outside the
/// grid.
void paintBackground(QImage& image, const Scene& scene);

} // namespace gridwright
