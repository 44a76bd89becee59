#pragma once

#include "core/rules/puzzle.h"
#include "window/document/drafts/draft_records.h"

namespace gridwright {

// A change to a puzzle is stored as these records: size and tiling, legend, ends, and cells. From version 2 on, the
// numbers and the rules follow, from version 4 on the lattice, and from version 5 on the placement of a robot's map.

enum class EndsRecord { Omit, Write };

/// If `before` is null, all cells are written.
QByteArrayList changeRecords(const Board* before, const Puzzle& after, EndsRecord ends);

int recordsPerChange(int version);
/// Returns false if the records do not fit each other or the puzzle. The puzzle must then be discarded.
[[nodiscard]] bool replayChange(Puzzle& puzzle, const QByteArrayList& change, int version);

} // namespace gridwright
