#pragma once

#include "formats/format.h"

namespace gridwright {

/// A format in one fixed spelling, for a grid that is new or is converted.
struct Target {
    QString name;
    QString format;
    std::string wall;
    std::string floor;
    bool holdsCosts = false;
    Spelling spelling;
    /// What the format needs above its rows, if anything.
    std::string (*preamble)(GridSize) = nullptr;
};

const Target* findTarget(const QString& name);

/// The board in the target's own symbols, with a warning for each thing that those cannot say.
Expected<Board, FormatIssue> convertedFor(const Target& target, const Board& board, std::vector<FormatIssue>& warnings);

/// Writes S and E at the ends, unless they have no marks and would be guessed again.
void markEnds(Board& board);

Spelling usualThinSpelling();
std::string movingAiPreamble(GridSize size);

} // namespace gridwright
