#pragma once

#include "core/grid/board.h"
#include "core/grid/shapes.h"
#include "io/files/file_path.h"

namespace gridwright {

enum class PictureKind { Png, Jpeg, Bmp, Svg, Pdf };

/// The kind that the path's extension asks for, if any.
std::optional<PictureKind> pictureKindOf(const FilePath& path);

/// Whether the name asks for a PNG or a JPEG.
bool canHoldOriginal(const FilePath& path);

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

/// The text in which an exported PNG says how to read it back. Each wall cell is dark at its top left pixel, and every
/// other cell light.
struct PictureChunk {
    static constexpr char key[] = "Gridwright";

    int cellPixels = 0;
    int marginPixels = 0;
    GridSize size;
    std::optional<Ends> ends; ///< Unless they would be guessed again.
    Shape outside;

    static PictureChunk of(const Board& board, int cellPixels, int marginPixels);
    static std::optional<PictureChunk> of(const QString& text);
    QString text() const;
};

} // namespace gridwright
