#pragma once

#include "io/formats/format.h"

namespace gridwright {

/// What a conversion does with the symbols that are neither wall nor floor, such as keys and doors.
enum class OtherSymbols { Stay, BecomeFloor };

struct FormatTarget {
    const Format& format;
    const Target& target;
};

std::optional<FormatTarget> findTarget(const QString& name);

/// Returns the board in the target's symbols. It adds a warning for everything that the target cannot hold.
Expected<Board, FormatIssue> convertedFor(const FormatTarget& to, const Board& board,
                                          std::vector<FormatIssue>& warnings, OtherSymbols others = OtherSymbols::Stay);

/// Writes S and E at the ends, unless they have no marks and would be guessed again.
void markEnds(Board& board);

} // namespace gridwright
