#pragma once

#include "render/export/picture.h"
#include "render/scene/scene.h"

// What pictures of pixels and drawings of paths have in common.

namespace gridwright {

int pictureMarginFor(int cellPixels, const PrintStyle& style);

/// The scene begins after the margin. Its walls do not yet follow the option `wallThickness`.
Scene pictureSceneOf(const Board& board, const Overlay& overlay, const PictureOptions& options, int cellPixels,
                     bool isThinUnlessSaid);

/// The width of a picture in its own units, which may grow with the width of its walls.
struct PictureWidth {
    double units = 0;
    bool includesOneWall = false;
    Length usualUnit; ///< The real length of a unit, unless the options give a width.
};

/// Returns the layout with thin walls of the options' `wallThickness`, if they have one.
Expected<CellLayout, PictureError> withWallThickness(const CellLayout& layout, const PictureOptions& options,
                                                     const PictureWidth& width);

} // namespace gridwright
