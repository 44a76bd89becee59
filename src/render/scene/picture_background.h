#pragma once

#include "io/formats/picture/picture.h"
#include "render/scene/scene.h"

namespace gridwright {

/// What the view shows for a grid that was read from a picture.
enum class PictureLook { Picture, Both, Cells };

/// Like paintBackground(), but paints the straightened picture, which must exist. On top of it, it paints the cells
/// that were edited, the cells that a result tints and, with `showsWalls`, the cells that were read as walls.
void paintPictureBackground(QImage& image, const Scene& scene, const Picture& picture, bool showsWalls);

} // namespace gridwright
