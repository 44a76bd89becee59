#pragma once

#include "core/grid/board.h"

#include <QHash>
#include <QImage>

#include <memory>

namespace gridwright {

struct Control;
struct TiledLevel;
class TileImages;

/// A Tiled map as its tiles look, fitted to the grid as the window draws that. It is cheap to copy.
struct LevelArt {
    std::shared_ptr<const TiledLevel> level;
    std::shared_ptr<const TileImages> tiles;
    Board board; ///< The board whose edits the image shows.
    /// It is null if no tile has a picture, if the map is huge, or if the board's cells have another shape than the
    /// map's.
    QImage image;
    QHash<QString, QImage> ofSymbols; ///< The picture of each symbol's tile.
    QStringList missingFiles;

    /// Draws the level with the board's edits. It takes from `earlier` whatever is still right.
    static LevelArt of(std::shared_ptr<const TiledLevel> level, const Board& board, const LevelArt& earlier,
                       const Control& control);
};

} // namespace gridwright
