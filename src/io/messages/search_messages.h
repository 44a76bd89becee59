#pragma once

#include "core/search/replay.h"
#include "io/messages/counting.h"

#include <QString>

namespace gridwright {

QString heuristicTitle(Heuristic heuristic);

/// What a step of a search did, in a sentence or two.
QString describeStep(const SearchLog& log, std::uint32_t step, const Counting& counting = {});

/// Says whether the algorithm could have made the search. If not, names the first wrong step and its likely cause.
QString describe(const Replay& replay, std::string_view algorithm, const Counting& counting = {});

QString noVisitedCellsText();
QString inexactTuningText();

} // namespace gridwright
