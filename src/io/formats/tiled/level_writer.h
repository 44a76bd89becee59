#pragma once

#include "io/formats/tiled/level.h"

namespace gridwright {

/// Returns the text of the level's map, changed to hold the board's cells and ends. All else keeps its bytes.
Expected<std::string, FormatIssue> textOfLevel(const TiledLevel& level, const Board& board);

/// Returns the text of a map that is to move from one folder into another, with its relative paths changed so that they
/// lead to the same files.
Expected<std::string, FormatIssue> withPathsMoved(std::string_view text, const FilePath& from, const FilePath& to);

} // namespace gridwright
