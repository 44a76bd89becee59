#pragma once

#include "io/formats/legend/interpretation.h"

namespace gridwright {

/// Returns the warnings about the meaning that was chosen, apart from a close call with another one.
std::vector<FormatIssue> warningsAbout(const Interpretation& meaning, const Cells& cells, const Setup& setup,
                                       const GivenEnds& given, const GridSample& sample);

/// Whether a guessed end of the meaning lies on a wall.
bool guessFails(const Interpretation& meaning);

/// Whether the grid has no symbols but 0 and 1.
bool isGridWorld(const Cells& cells);

/// The line of the file that holds the cell, or 0.
int lineOfCell(const Cells& cells, Position at);

} // namespace gridwright
