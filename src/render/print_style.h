#pragma once

#include "core/grid/board.h"

#include <QRgb>

namespace gridwright {

enum class WallStyle { Thin, Block };
enum class EndStyle { Arrows, Letters, None, Markers };

/// How a maze looks in a picture, on paper and in a booklet. What it leaves open suits the medium: a picture looks as
/// the window does, and paper gets thin black walls and arrows.
struct PrintStyle {
    std::optional<WallStyle> walls;
    double lineWidth = 0; ///< Of thin walls, in a picture's pixels or a page's points. 0 suits the cells.
    std::optional<EndStyle> ends;
    std::optional<QRgb> wallColour;
    std::optional<QRgb> routeColour;

    /// Among squares, walls are thin only where the board has all its posts.
    Tiling tilingOf(const Board& board, bool isThinUnlessSaid) const
    {
        if (board.tiling.lattice())
            return board.tiling;
        const bool isThin = walls ? walls == WallStyle::Thin : isThinUnlessSaid || lineWidth > 0;
        return isThin && hasPosts(board) ? Tiling::rooms() : Tiling();
    }

    bool operator==(const PrintStyle&) const = default;
};

} // namespace gridwright
