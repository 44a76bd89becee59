#pragma once

#include "io/formats/legend/legend_draft.h"

namespace gridwright {

/// What entering a cell with that text costs in a grid of costs, if it is a number from 0 up.
std::optional<double> costOf(std::string_view text);

/// Whether the open symbols hold different numbers, other than 0 and 1.
bool mayHoldCosts(const LegendDraft& draft);

/// For and against the open numbers being costs.
Evidence weighCosts(const LegendDraft& draft);

} // namespace gridwright
