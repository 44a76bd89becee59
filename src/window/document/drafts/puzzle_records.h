#pragma once

#include "core/rules/puzzle.h"
#include "window/document/drafts/draft_records.h"

namespace gridwright {

// A change to a puzzle as records of a draft: shape, legend, ends and cells, and from version 2 numbers and rules.

enum class EndsRecord { Omit, Write };

/// Without `before`, all cells are written.
QByteArrayList changeRecords(const Board* before, const Puzzle& after, EndsRecord ends);

int recordsPerChange(int version);
/// False if the records do not fit together or to the puzzle, which is then of no use.
[[nodiscard]] bool replayChange(Puzzle& puzzle, const QByteArrayList& change, int version);

} // namespace gridwright
