#pragma once

#include "io/formats/format.h"

// Any text can be cut into cells. These functions judge afterwards whether the cells are what the file means.

namespace gridwright {

/// Whether the lines that became the cells are certainly something other than a grid.
bool holdsOtherData(const TextFile& file, const Cells& cells);

/// Returns an error if cells in a plain format are more likely a program's own list of rooms, walls or connections, and
/// a doubt if they are too few to tell.
std::optional<FormatIssue> issueOfRecords(const Input& input, const Format& format, const Cells& cells);

/// Whether the grid is one row with so many walls that it has probably lost its line breaks.
bool isOneLongRow(const Grid& grid);

/// Gives each doubt about the layout the settings of `taken` that confirm it. If the user's `setup` already has such
/// settings, the doubt is removed.
void settleLayoutDoubts(std::vector<FormatIssue>& warnings, const Setup& taken, const Setup& setup);

} // namespace gridwright
