#pragma once

#include "search/solve.h"

namespace gridwright {

struct Joining {
    Board board; ///< With the lines drawn; unchanged with fewer than two marks.
    std::int64_t marks = 0;
};

/// Joins each `#`, whatever its role, to the next in reading order with `*`: first vertically, then horizontally.
Expected<Joining, JobError> joinHashes(Board board, const Control& control = {});

/// The same lines as one chain from the first mark to the last, for drawing. It has no moves without two marks.
Route joiningLine(const Board& board, const Control& control = {});

} // namespace gridwright
