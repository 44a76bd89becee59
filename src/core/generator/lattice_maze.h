#pragma once

#include "core/generator/generate.h"
#include "core/generator/lattice_carver.h"

namespace gridwright {

/// Carves a maze into the board of latticeSiteOf(), opens the loops that the options ask for, and places the ends.
Board latticeMazeOf(const Board& site, void (*carve)(LatticeCarver&), const GenerateOptions& options,
                    std::uint64_t seed, const Control& control, std::vector<Position>* opened);

/// Like generate(), on a board whose passages are all closed. The lattice and the shape of the options are ignored.
Expected<Board, GenerateError> generateOnSite(const Board& site, const GenerateOptions& options,
                                              const Control& control);

} // namespace gridwright
