#pragma once

#include "formats/legend/legend_draft.h"

namespace gridwright {

/// What entering a cell with that text costs in a grid of costs, if it is a number from 0 up.
std::optional<double> costOf(std::string_view text);

/// Whether the grid's open symbols look like costs. `isBinary` says that most of its cells are 0 or 1.
bool looksLikeCosts(const LegendDraft& draft, bool isBinary);

} // namespace gridwright
