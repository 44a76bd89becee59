#pragma once

#include "io/formats/legend/legend_draft.h"

namespace gridwright {

/// Whether the symbol's cells lie round a maze: walls part them from a floor of another symbol, a few gaps aside.
/// Water that a route may enter, and a route that was drawn with the symbol, touch the floor much more often.
bool liesOutside(const LegendDraft& draft, Cell symbol);

} // namespace gridwright
