#pragma once

#include "core/rules/puzzle.h"
#include "io/files/file_io.h"

namespace gridwright {

/// The name that `convert --to` takes for it.
inline constexpr char graphTarget[] = "graph";

/// Writes the maze as JSON for other programs: its rooms with their places, the links between them, and its ends. In a
/// maze without rooms, each open cell is one. Of the rules, only those count that say which cells are neighbours.
bool writeGraph(const Puzzle& puzzle, const ByteSink& sink);

} // namespace gridwright
