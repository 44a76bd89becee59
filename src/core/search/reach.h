#pragma once

#include "core/base/expected.h"
#include "core/grid/row_packer.h"
#include "core/rules/job_error.h"
#include "core/rules/movement.h"
#include "core/search/search_trace.h"

namespace gridwright {

struct Reach {
    CellMask cells;
    KeySet keys = 0; ///< All the keys that lie on those cells.
    /// The cells where a route may end. It is set only under rules that may forbid ending somewhere, as ice does.
    std::optional<CellMask> stops;

    const CellMask& stoppingCells() const { return stops ? *stops : cells; }
    bool canStopAtAnyOf(const std::vector<Position>& wanted) const
    {
        return std::ranges::any_of(wanted, [this](Position at) { return stoppingCells().contains(at); });
    }
};

/// Every cell that some route leads to from those of the seeds where the traveller fits. A `trace` gets one tick for
/// each wave.
Expected<Reach, JobError> reachOf(const Movement& movement, const std::vector<Position>& seeds, const Control& control,
                                  SearchTrace* trace = nullptr);

/// The same for the routes that cost at most `mostCost`. The start always counts. A `trace` gets one tick for each
/// cost.
Expected<Reach, JobError> reachWithin(const Movement& movement, Position start, double mostCost, const Control& control,
                                      SearchTrace* trace = nullptr);

/// Whether reachOf() takes only a fraction of a search's time under these rules.
bool hasFastFlood(const Movement& movement);

enum class Joined { BySides, BySidesOrCorners };

/// Those of the cells that are joined to a seed. Seeds that are not among the cells do not count.
CellMask joinedTo(CellMask cells, const std::vector<Position>& seeds, Joined joined, const Control& control);

} // namespace gridwright
