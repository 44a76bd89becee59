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
    GridSize size{41, 21}; ///< Ignored if there is a mask or a line.
    std::string algorithm = "backtracker";
    std::uint64_t seed = 1;
    double braid = 0; ///< The share of dead ends to open, 0 to 1.
    EndPlacement ends = EndPlacement::Corners;
    std::shared_ptr<const CellMask> mask; ///< The cells that the maze may cover. All others become outside.
    /// The maze's only solution. If it is set, `braid`, `ends` and `mask` are ignored.
    std::shared_ptr<const DrawnLine> through;
    // If either of these is set, several mazes are generated from the seed, and one that matches is chosen.
    std::optional<Difficulty> difficulty;
    StepRange steps;
};

struct GenerateError {
    enum class Kind {
        Cancelled,
        UnknownAlgorithm,
        TooSmall,
        TooLarge,
        // The next errors set `at`, unless the shape or the line is empty.
        ShapeTooSmall,
        ShapeInPieces,
        ShapeTooThin,
        NoLine,
        LineBranches,
        LineTouches,
        LineBreaks,
        KindHasLoops, ///< This kind of maze has loops, so a line cannot be its only solution.
        NoSuchSteps,  ///< No maze had a route of the wanted length. `seen` has the lengths found.
        NoWrongTurn,
    };

    Kind kind;
    std::optional<Position> at;
    StepRange wanted;
    StepRange seen;
};

std::vector<std::string> generatorNames();
/// Whether the generator makes a perfect maze: rooms at odd coordinates, with exactly one route between any two.
bool carvesRooms(const std::string& algorithm);

/// Returns the size of the maze that these options produce.
GridSize sizeOf(const GenerateOptions& options);

/// Generates a solvable maze of `#`, space, `S` and `E`. It has `~` outside a mask, and digits if it is a terrain. An
/// even side is rounded up to an odd one. The same options give the same maze on every platform and in every release.
Expected<Board, GenerateError> generate(const GenerateOptions& options, const Control& control = {});

} // namespace gridwright
