#pragma once

#include "core/base/control.h"
#include "core/base/expected.h"
#include "core/grid/board.h"
#include "core/grid/cell_mask.h"

#include <memory>
#include <string>

namespace gridwright {

enum class EndPlacement { Corners, Openings, Farthest };
enum class Difficulty { Easy, Medium, Hard };

struct StepRange {
    std::int64_t least = 0;
    std::int64_t most = INT64_MAX;

    bool operator==(const StepRange&) const = default;
};

/// A route that someone drew, from its start to its end.
struct DrawnLine {
    GridSize size;
    std::vector<Position> cells;
};

struct GenerateOptions {
    GridSize size{41, 21}; ///< A mask or a line brings its own.
    std::string algorithm = "backtracker";
    std::uint64_t seed = 1;
    double braid = 0; ///< The share of dead ends to open, 0 to 1.
    EndPlacement ends = EndPlacement::Corners;
    std::shared_ptr<const CellMask> mask;     ///< The cells that the maze may take up. All others are outside.
    std::shared_ptr<const DrawnLine> through; ///< The only solution. Loops, ends and a mask then do not count.
    // These two choose among mazes that follow from the seed.
    std::optional<Difficulty> difficulty;
    StepRange steps;
};

struct GenerateError {
    enum class Kind {
        Cancelled,
        UnknownAlgorithm,
        TooSmall,
        TooLarge,
        // These have a place, unless the shape or the line is empty.
        ShapeTooSmall,
        ShapeInPieces,
        ShapeTooThin,
        NoLine,
        LineBranches,
        LineTouches,
        LineBreaks,
        KindHasLoops, ///< So it cannot be built round a line.
        NoSuchSteps,  ///< `seen` has the lengths that came up.
        NoWrongTurn,
    };

    Kind kind;
    std::optional<Position> at;
    StepRange wanted;
    StepRange seen;
};

std::vector<std::string> generatorNames();
/// Whether that generator's mazes are rooms at odd coordinates, with one way between any two.
bool carvesRooms(const std::string& algorithm);

/// Of the maze that they give.
GridSize sizeOf(const GenerateOptions& options);

/// A solvable maze of `#`, space, `S` and `E`, with `~` outside a mask and digits in a terrain. An even side becomes
/// the next odd one. One set of options gives one maze on every platform and in every release.
Expected<Board, GenerateError> generate(const GenerateOptions& options, const Control& control = {});

} // namespace gridwright
