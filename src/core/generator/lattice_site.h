#pragma once

#include "core/generator/generate.h"

namespace gridwright {

/// Returns the board on which a maze of these options is carved: the lattice with all passages closed, and with the
/// rooms beyond the shape outside. The rooms of each floor hang together.
Expected<Board, GenerateError> latticeSiteOf(const GenerateOptions& options);

} // namespace gridwright
