#pragma once

#include "io/formats/format.h"

// From cells to their meaning.

namespace gridwright {

struct InferredBoard {
    Board board;
    std::vector<FormatIssue> warnings;
    std::vector<Proposal> proposals; ///< The one that was taken, and then the others, best first.
};

/// The board that the cells stand for, with the legend and the ends that the options give or the evidence favours.
Expected<InferredBoard, FormatIssue> interpret(Cells cells, const ReadOptions& options);

} // namespace gridwright
