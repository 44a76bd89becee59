#pragma once

#include "io/formats/format.h"

namespace gridwright {

struct FormatTarget {
    const Format& format;
    const Target& target;
};

std::optional<FormatTarget> findTarget(const QString& name);

/// The board in the target's own symbols, with a warning for each thing that those cannot say.
Expected<Board, FormatIssue> convertedFor(const FormatTarget& to, const Board& board,
                                          std::vector<FormatIssue>& warnings);

/// Writes S and E at the ends, unless they have no marks and would be guessed again.
void markEnds(Board& board);

} // namespace gridwright
