#pragma once

#include "base/control.h"
#include "base/expected.h"
#include "grid/board.h"

namespace gridwright {

enum class EndPlacement { Corners, Openings, Farthest };

struct GenerateOptions {
    GridSize size{41, 21};
    std::string algorithm = "backtracker";
    std::uint64_t seed = 1;
    double braid = 0; ///< The share of dead ends to open, 0 to 1.
    EndPlacement ends = EndPlacement::Corners;
};

enum class GenerateError { Cancelled, UnknownAlgorithm, TooSmall, TooLarge };

std::vector<std::string> generatorNames();

/// Whether that generator's mazes are rooms at odd coordinates, with the walls between them.
bool carvesRooms(const std::string& algorithm);

/// A solvable maze of `#`, space, `S` and `E`. An even side becomes the next odd one.
/// One set of options gives one maze on every platform and in every release.
Expected<Board, GenerateError> generate(const GenerateOptions& options, const Control& control = {});

} // namespace gridwright
