#pragma once

#include "core/analysis/jobs/job.h"

namespace gridwright {

/// Joins each `#`, whatever its role, to the next in reading order with `*`: first vertically, then horizontally.
class Joining : public Outcome {
public:
    std::int64_t marks = 0; ///< With fewer than two, the board stays as it is.

    bool isYes() const override { return true; }
    std::vector<Fact> facts() const override { return {{"marks", marks}}; }
    Highlights highlights(const Puzzle& puzzle, const Control& control) const override;
    Expected<Board, JobError> drawnOn(Board board, const std::string& mark, const Control& control) const override;
};

Expected<Joining, JobError> joinHashes(const Board& board, const Control& control = {});

} // namespace gridwright
