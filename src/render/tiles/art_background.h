#pragma once

#include "render/scene/scene.h"

namespace gridwright {

/// Paints the image of a LevelArt in place of the cells. Tints show through, and so do the walls if `marksWalls` is
/// set.
void paintArtBackground(QImage& image, const Scene& scene, const QImage& art, bool marksWalls);

} // namespace gridwright
