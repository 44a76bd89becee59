#pragma once

#include "io/formats/format.h"

// Works out what the cells mean.

namespace gridwright {

struct InferredBoard {
    Board board;
    std::vector<FormatIssue> warnings;
    std::vector<Proposal> proposals; ///< The reading that was taken, and then the others, best first.
};

/// Returns the board for the cells. Its legend and its ends come from the options, or else from the evidence.
Expected<InferredBoard, FormatIssue> interpret(Cells cells, const ReadOptions& options);

} // namespace gridwright
