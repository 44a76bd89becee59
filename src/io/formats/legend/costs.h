#pragma once

#include "io/formats/legend/legend_draft.h"

namespace gridwright {

/// Returns the cost of a cell with that text in a grid of costs, if the text is a number of at least 0.
std::optional<double> costOf(std::string_view text);

/// Whether the unsettled symbols include several numbers, and not only 0 and 1.
bool mayHoldCosts(const LegendDraft& draft);

/// The evidence for and against the unsettled numbers being costs.
Evidence weighCosts(const LegendDraft& draft);

} // namespace gridwright
