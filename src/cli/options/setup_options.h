#pragma once

#include "cli/command.h"
#include "io/formats/setup.h"

namespace gridwright {

/// How to read a grid: for every command that reads one.
QList<Option> readingOptions();
/// How to move on it: for every command that does.
QList<Option> movementOptions();

/// The setup of --setup, under those options. The error is a whole line for fail().
Expected<Setup, QString> setupOf(const Invocation& invocation);

/// Of options that have no effect without another.
QStringList unusedOptionWarnings(const Invocation& invocation, const Rules& rules);

} // namespace gridwright
