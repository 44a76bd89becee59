#pragma once

#include "cli/command.h"
#include "core/generator/generate.h"

// The options that say which rooms a generated maze has.

namespace gridwright {

/// --lattice and --floors.
QList<Option> latticeOptions();
/// --rooms and --rings.
QList<Option> roomCountOptions();

/// Sets the lattice or the size that those options ask for. The error is a whole line for fail().
std::optional<QString> takeLatticeOptions(GenerateOptions& options, const Invocation& invocation);

} // namespace gridwright
