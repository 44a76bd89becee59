#pragma once

#include "io/formats/legend/legend_draft.h"

namespace gridwright {

/// One way to place the start and the end.
struct EndChoice {
    std::optional<Cell> startMark;
    std::optional<Cell> endMark;
    Ends placed; ///< The ends that have no mark.
    Evidence evidence;
    std::vector<Cell> unclear; ///< If no ends could be chosen, these symbols may be marks.
};

/// Returns the ways to place the ends once the walls are settled, best first. The list is never empty.
std::vector<EndChoice> proposeEnds(const LegendDraft& draft, const Cells& cells, const Setup& setup);

} // namespace gridwright
