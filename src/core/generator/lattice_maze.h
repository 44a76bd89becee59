#pragma once

#include "core/generator/generate.h"
#include "core/generator/lattice_carver.h"

namespace gridwright {

/// Carves a maze into the board of latticeSiteOf(), opens the loops that the options ask for, and places the ends.
Board latticeMazeOf(const Board& site, void (*carve)(LatticeCarver&), const GenerateOptions& options,
                    std::uint64_t seed, const Control& control, std::vector<Position>* opened);

} // namespace gridwright
