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

enum class Look { Tiles, Characters };

/// Everything that a painting of a grid shows.
struct Scene {
    /// From this many pixels a cell, characters and signs are drawn.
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
    double pixelRatio = 1;              ///< Device pixels to a logical one: markers keep their least size.
    const Overview* overview = nullptr; ///< Needed below half a pixel a cell.
    EndStyle ends = EndStyle::Markers;

    bool isLegible() const { return layout.scale() >= legibleScale * pixelRatio; }
    bool showsGridLines() const
    {
        return gridLines && layout.scale() >= gridLineScale * pixelRatio && !layout.hasThinWalls();
    }
    bool showsCharacters() const { return look == Look::Characters && isLegible(); }
};

/// Fills a 32-bit image, in time that depends on its pixels and not on the grid.
void paintScene(QImage& image, const Scene& scene, StampCache& stamps);

/// The last part of that, over cells that are painted already: routes, the labels that they cross, and markers.
void paintOverCells(QImage& image, const Scene& scene, StampCache& stamps);

/// The most rectangles and route corners that drawScene() puts into a vector picture.
inline constexpr std::int64_t mostShapes = 1'000'000;

/// Throws std::bad_alloc where an SVG or a PDF has no room for so many more: Qt's paths and text grow without a check.
/// Call it before a painter begins too, because the painter's destructor needs memory to end a PDF, and cannot throw.
void requireMemoryForShapes(std::size_t shapes = 0);

/// Draws the whole grid as shapes, for SVG, PDF and paper. Draws nothing and returns false past mostShapes, and throws
/// std::bad_alloc where the painter's device would run out of memory.
[[nodiscard]] bool drawScene(QPainter& painter, const Scene& scene);

} // namespace gridwright
