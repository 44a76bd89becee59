#pragma once

#include "io/formats/picture/picture.h"
#include "render/scene/scene.h"

namespace gridwright {

/// What stands for the cells of a grid that was read from a picture.
enum class PictureLook { Picture, Both, Cells };

/// Like paintBackground(), but with the straightened picture, which there must be. Of the cells it shows what was
/// edited, what a result tints and, with `showsWalls`, what was read as a wall.
void paintPictureBackground(QImage& image, const Scene& scene, const Picture& picture, bool showsWalls);

} // namespace gridwright
