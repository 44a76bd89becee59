#pragma once

#include "cli/options/grid_input.h"

#include <optional>

namespace gridwright {

/// --start-at and --end-at.
QList<Option> metricEndOptions();
/// --resolution and --origin, which set the scale of a robot's map that is saved.
QList<Option> mapScaleOptions();
Option speckOption();

/// Does to the grid what those options ask for. Returns the reason if that is not possible.
std::optional<QString> applyMapOptions(GridInput& input, const Invocation& invocation);

} // namespace gridwright
