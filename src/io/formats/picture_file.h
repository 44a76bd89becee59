#pragma once

#include "core/grid/board.h"
#include "core/grid/shapes.h"
#include "io/files/file_path.h"
#include "io/formats/length.h"

namespace gridwright {

enum class PictureKind { Png, Jpeg, Bmp, Svg, Pdf };

/// The kind that the path's extension asks for, if any.
std::optional<PictureKind> pictureKindOf(const FilePath& path);

/// Whether that kind is made of paths, and not of pixels.
constexpr bool isDrawingKind(PictureKind kind)
{
    return kind == PictureKind::Svg || kind == PictureKind::Pdf;
}

// The real sizes that can be asked for.
inline constexpr Length narrowestPicture{5};
inline constexpr Length widestPicture{5000};
inline constexpr Length thinnestWall{0.05};

/// Whether the name asks for a PNG or a JPEG.
bool canHoldOriginal(const FilePath& path);

struct PictureError {
    enum class Kind {
        Cancelled,
        TooManyPixels, ///< `cellPixels` would work. If that is 0, a square grid of `gridSide` would work.
        TooWide,       ///< No cell size works, but `gridSide` columns would.
        TooTall,       ///< No cell size works, but `gridSide` rows would.
        TooManyShapes, ///< For SVG and PDF. A PNG would work, and so would a square grid of `gridSide`.
        OutOfMemory,
        OutOfMemoryForShapes,
        CannotCutPixels, ///< Outlines need an SVG or a PDF.
        CannotCutWeave,
        NothingToCut,
        WallsTooThick, ///< `thickestWall` would work.
        PageTooLarge,  ///< For a PDF.
    };

    Kind kind;
    int cellPixels = 0;
    int gridSide = 0;
    Length thickestWall;
};

/// The text chunk of an exported PNG, which says how to read the grid back. The top left pixel of each wall cell is
/// dark, and that of every other cell is light.
struct PictureChunk {
    static constexpr char key[] = "Gridwright";

    int cellPixels = 0;
    int marginPixels = 0;
    GridSize size;
    std::optional<Ends> ends; ///< Not set if the usual guess gives the same ends.
    Shape outside;

    static PictureChunk of(const Board& board, int cellPixels, int marginPixels);
    static std::optional<PictureChunk> of(const QString& text);
    QString text() const;
};

} // namespace gridwright
