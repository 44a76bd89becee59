#pragma once

#include "io/formats/tiled/level.h"

namespace gridwright {

/// A cell in which a board differs from the level that it was read from.
struct LevelChange {
    Position at;
    bool isWall = false;
    std::optional<TileNumber> tile; ///< It is not set if the cell's symbol is no number.
};

/// The board must have the level's size. The changes are in reading order.
std::vector<LevelChange> changesToLevel(const TiledLevel& level, const Board& board);

/// Returns the layer's chunks after the changes. Any that an infinite map newly needs come last.
///
/// A new tile goes into the main layer. Where a wall was erased, each wall layer loses the tile that blocked there.
std::vector<TileChunk> chunksAfterChanges(const TiledLevel& level, const WallLayer& walls,
                                          const std::vector<LevelChange>& changes);

/// Whether a level that was saved and read again has the board's changes, and no others.
bool holdsChanges(const TiledLevel& saved, const TiledLevel& original, const Board& board);

/// The tile that a symbol of a level stands for, if it is a number.
std::optional<TileNumber> tileOfSymbol(std::string_view text);

} // namespace gridwright
