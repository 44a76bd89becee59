#pragma once

#include "cli/command.h"
#include "io/formats/setup.h"

namespace gridwright {

/// The options that say how to read a grid.
QList<Option> readingOptions();
/// The options that say how to move on a grid.
QList<Option> movementOptions();
/// Those of them that say which cells are neighbours.
QList<Option> neighbourOptions();

/// Returns the setup from --setup, with the other options applied over it. The error is a whole line for fail().
Expected<Setup, QString> setupOf(const Invocation& invocation);

/// Returns a warning for each option that has no effect without another one.
QStringList unusedOptionWarnings(const Invocation& invocation, const Rules& rules);

} // namespace gridwright
