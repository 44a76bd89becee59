#pragma once

#include "base/control.h"
#include "base/expected.h"
#include "files/file_path.h"
#include "grid/board.h"
#include "render/overlay.h"

#include <QImage>

namespace gridwright {

enum class PictureKind { Png, Svg, Pdf };

/// The kind that the path's extension asks for, if any.
std::optional<PictureKind> pictureKindOf(const FilePath& path);

struct PictureOptions {
    int cellPixels = 0;      ///< 0 chooses a size that suits the grid.
    bool guessedEnds = true; ///< Whether ends that were only guessed get a marker.
};

struct PictureError {
    enum class Kind {
        Cancelled,
        TooManyPixels, ///< `cellPixels` would work; where that is 0, a square grid of `gridSide` would.
        TooWide,       ///< At any cell size: `gridSide` columns would work.
        TooTall,       ///< Likewise for rows.
        TooManyShapes, ///< For SVG and PDF. A PNG would work, as would a square grid of `gridSide`.
        OutOfMemory,
        OutOfMemoryForShapes,
    };

    Kind kind;
    int cellPixels = 0;
    int gridSide = 0;
};

/// The board and what lies over it. Needs no display and no QGuiApplication.
Expected<QImage, PictureError> pictureOf(const Board& board, const Overlay& overlay, const PictureOptions& options = {},
                                         const Control& control = {});

/// The same as the bytes of a file. A PNG opens again as the same maze.
Expected<QByteArray, PictureError> pictureFile(PictureKind kind, const Board& board, const Overlay& overlay,
                                               const PictureOptions& options = {}, const Control& control = {});

} // namespace gridwright
