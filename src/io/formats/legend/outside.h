#pragma once

#include "io/formats/legend/legend_draft.h"

namespace gridwright {

/// Whether the symbol's cells are the outside of a maze. They are if walls separate them from a floor of another
/// symbol, except at a few openings. Water that a route may enter touches the floor much more often, and so does a
/// route that was drawn with the symbol.
bool liesOutside(const LegendDraft& draft, Cell symbol);

} // namespace gridwright
