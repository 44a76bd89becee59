#pragma once

#include "core/base/control.h"
#include "core/base/expected.h"
#include "core/grid/board.h"
#include "io/formats/picture_file.h"
#include "render/print_style.h"
#include "render/scene/overlay.h"

#include <QImage>

namespace gridwright {

struct PictureOptions {
    int cellPixels = 0;      ///< 0 chooses a size that suits the grid.
    bool guessedEnds = true; ///< Whether ends that were only guessed get a marker.
    PrintStyle style;
    std::optional<Length> width;         ///< The real width of the whole picture.
    std::optional<Length> wallThickness; ///< Of thin walls. It takes the place of the style's line width.
    bool isForCutting = false;           ///< Whether a drawing has only closed, unfilled outlines for its walls.
};

/// In a picture that has no real width.
inline constexpr Length lengthOfPixel = Length::ofInches(1.0 / 96);

/// The board and what lies over it. Needs no display and no QGuiApplication.
Expected<QImage, PictureError> pictureOf(const Board& board, const Overlay& overlay, const PictureOptions& options = {},
                                         const Control& control = {});

/// The same as the bytes of a file. A PNG of squares opens again as the same maze.
Expected<QByteArray, PictureError> pictureFile(PictureKind kind, const Board& board, const Overlay& overlay,
                                               const PictureOptions& options = {}, const Control& control = {});

} // namespace gridwright
