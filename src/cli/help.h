#pragma once

#include "cli/command.h"

namespace gridwright {

/// The list of commands.
QString overviewHelp(const QList<Command>& commands);

/// One command's usage, options and example. `prefix` is what the user types before the command's name.
QString commandHelp(const QString& prefix, const Command& command);

} // namespace gridwright
