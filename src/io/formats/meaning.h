#pragma once

#include "io/formats/legend/inference.h"

namespace gridwright {

/// Like interpret(), for any cells. In a lattice with passages the symbols are fixed, and no end is guessed.
Expected<InferredBoard, FormatIssue> meaningOf(Cells cells, const ReadOptions& options);

} // namespace gridwright
