#pragma once

#include "io/formats/legend/legend_draft.h"

namespace gridwright {

struct EndChoice {
    std::optional<Cell> startMark;
    std::optional<Cell> endMark;
    Ends placed; ///< The ends that have no mark.
    Evidence evidence;
    std::vector<Cell> unclear; ///< With no ends: the symbols that may be marks.
};

/// Where the ends may be once the walls are settled, best first. There is always one answer.
std::vector<EndChoice> proposeEnds(const LegendDraft& draft, const Cells& cells, const Setup& setup);

} // namespace gridwright
