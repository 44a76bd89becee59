#pragma once

#include "render/scene/scene.h"

namespace gridwright {

/// Does what paintScene() does, with the image of a LevelArt in place of the cells. Tints show through, and so do the
/// walls if `marksWalls` is set.
void paintSceneWithArt(QImage& image, const Scene& scene, const QImage& art, bool marksWalls, StampCache& stamps);

} // namespace gridwright
