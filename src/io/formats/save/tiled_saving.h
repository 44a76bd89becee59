#pragma once

#include "io/formats/save/writing.h"

namespace gridwright {

/// The target that writes any grid as a new map of the Tiled editor.
inline constexpr char tiledTarget[] = "tmx";

/// Whether the source is a Tiled map of the kind that the extension stands for.
bool isTiledMapOfKind(const Source& source, const QString& extension);

/// Returns a new map with a layer each for the ground, the walls and the objects. Its companion is the image of its
/// tiles. The source of the result is not set.
Expected<SavedGrid, FormatIssue> newTiledMap(const Board& board, const SavePlace& place);

} // namespace gridwright
