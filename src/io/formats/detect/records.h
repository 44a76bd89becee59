#pragma once

#include "io/formats/format.h"

// Many programs keep a maze as a list of their own, with a room, a wall or a connection on each line. Such lines can be
// read as rows of cells, but any route through those cells would be nonsense.

namespace gridwright {

/// Whether the lines have the same labels or brackets around changing numbers, have one value each, or list neighbours.
bool linesAreRecords(const TextFile& file, const Block& block);

/// Whether the cells are a table of numbers in which each row describes one thing.
bool rowsAreRecords(const Cells& cells);

/// Whether the cells are a table of numbers in which each row could give the two ends of a wall. A table of only a few
/// rows can be like that by chance.
bool rowsMayBeWallSegments(const Cells& cells);

} // namespace gridwright
