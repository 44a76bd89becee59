#pragma once

#include "io/formats/format.h"

namespace gridwright {

struct FormatTarget {
    const Format& format;
    const Target& target;
};

std::optional<FormatTarget> findTarget(const QString& name);

/// Returns the board in the target's symbols. It adds a warning for everything that the target cannot hold.
Expected<Board, FormatIssue> convertedFor(const FormatTarget& to, const Board& board,
                                          std::vector<FormatIssue>& warnings);

/// Writes S and E at the ends, unless they have no marks and would be guessed again.
void markEnds(Board& board);

} // namespace gridwright
