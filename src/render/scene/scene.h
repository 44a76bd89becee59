#pragma once

#include "core/grid/board.h"
#include "render/print_style.h"
#include "render/scene/cell_layout.h"
#include "render/scene/overlay.h"
#include "render/scene/theme.h"

class QImage;
class QPainter;

namespace gridwright {

class Overview;
class StampCache;
class VectorCanvas;

enum class Look { Tiles, Characters };

/// Characters are shown in equal cells, also where the walls are thin.
inline Tiling tilingShown(const Board& board, Look look)
{
    return look == Look::Tiles || board.tiling.lattice() ? board.tiling : Tiling();
}

/// Everything that is needed to paint a grid.
struct Scene {
    /// Characters and signs are drawn when a cell has at least this many pixels.
    static constexpr double legibleScale = 12;
    /// Grid lines are drawn when a cell has at least this many pixels.
    static constexpr double gridLineScale = 8;

    const Board& board;
    const Overlay& overlay;
    CellLayout layout;
    Theme theme = Theme::light();
    Look look = Look::Tiles;
    bool gridLines = false;
    bool guessedEnds = true;            ///< Whether ends that were only guessed get a marker.
    double pixelRatio = 1;              ///< Device pixels per logical pixel. Minimum sizes are multiplied by it.
    const Overview* overview = nullptr; ///< Required when a cell is smaller than half a pixel.
    EndStyle ends = EndStyle::Markers;
    bool isLive = false; ///< It is repainted as the user works, so a large lattice may lose detail for speed.

    bool isLegible() const { return layout.scale() >= legibleScale * pixelRatio; }
    bool showsGridLines() const
    {
        return gridLines && layout.scale() >= gridLineScale * pixelRatio && !layout.hasThinWalls();
    }
    bool showsCharacters() const
    {
        return look == Look::Characters && isLegible() && !board.tiling.hasLatticePassages();
    }
};

/// Paints the scene into a 32-bit image, in a time that depends on the image's size and not on the grid's.
void paintScene(QImage& image, const Scene& scene, StampCache& stamps);

/// Does the first part of paintScene(): the colours of the cells, without their signs.
void paintCellColours(QImage& image, const Scene& scene);

/// Does the last part of paintScene(), over cells that are already painted: routes, the labels that they cross, and
/// markers.
void paintOverCells(QImage& image, const Scene& scene, StampCache& stamps);

/// The most rectangles and route corners that drawScene() puts into a vector picture.
inline constexpr std::int64_t mostShapes = 1'000'000;

/// Throws std::bad_alloc unless there is memory for that many more shapes in an SVG or a PDF, because Qt's paths and
/// text grow without checking. Also call it before a painter begins: the painter's destructor needs memory to finish a
/// PDF, and cannot throw.
void requireMemoryForShapes(std::size_t shapes = 0);

/// Draws the whole grid as vector shapes, for SVG, PDF and printing. Draws nothing and returns false if that needs more
/// than mostShapes. Throws std::bad_alloc if the painter's device would run out of memory.
[[nodiscard]] bool drawScene(VectorCanvas& canvas, const Scene& scene);
[[nodiscard]] bool drawScene(QPainter& painter, const Scene& scene);

enum class CellLabels { Shown, Hidden };

/// Does the last part of drawScene(): routes, the labels that they cross, markers, and the signs of floors.
void drawOverWalls(VectorCanvas& canvas, const Scene& scene, CellLabels labels);

} // namespace gridwright
