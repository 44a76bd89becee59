#pragma once

#include "core/base/control.h"
#include "core/base/expected.h"
#include "core/grid/board.h"
#include "core/grid/cell_mask.h"

#include <memory>
#include <string>

namespace gridwright {

enum class EndPlacement { Corners, Openings, Farthest, Centre };
enum class Difficulty { Easy, Medium, Hard };

struct StepRange {
    std::int64_t least = 0;
    std::int64_t most = INT64_MAX;

    bool operator==(const StepRange&) const = default;
};

/// A route that someone drew, from its start to its end.
struct DrawnLine {
    enum class Mending { None, InPlace, Enlarged };

    GridSize size;
    std::vector<Position> cells;
    Mending mending = Mending::None; ///< How it differs from the drawing.
};

/// A shape whose sides follow the rows of hexagons or triangles exactly.
enum class ExactOutline { Triangle, Hexagon };

struct GenerateOptions {
    GridSize size{41, 21}; ///< Ignored if there is a mask, a line or a lattice.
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
    /// If it is set, the maze is made on this lattice. A mask or an outline is made as large as fits into it.
    std::optional<LatticePlan> lattice;
    std::optional<ExactOutline> outline; ///< It is used instead of the mask, on a lattice that has such rows.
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
        LineHasFlaws, ///< It branches or breaks off at each of `places`.
        LineTooLarge, ///< It has flaws, and too many cells to be mended.
        KindHasLoops, ///< This kind of maze has loops, so a line cannot be its only solution.
        NoSuchSteps,  ///< No maze had a route of the wanted length. `seen` has the lengths found.
        NoWrongTurn,
        // The rest are about a lattice.
        NeedsRows, ///< The generator in `name` works only on one floor of squares.
        LineOnLattice,
        TakesNoShape,
        TakesNoFloors,
        TooManyRooms,
        TooFewRooms,
    };

    Kind kind;
    std::optional<Position> at;
    StepRange wanted;
    StepRange seen;
    std::string name;
    std::vector<Position> places;
};

std::vector<std::string> generatorNames();
/// Whether the generator makes a perfect maze: rooms at odd coordinates, with exactly one route between any two.
bool carvesRooms(const std::string& algorithm);

/// Whether the generator needs no rows, so that it works on every lattice.
bool carvesLattices(const std::string& algorithm);

/// A lattice of that kind that fills a screen with rooms of a comfortable size.
LatticePlan usualLatticePlan(LatticeKind kind, int floors = 1);
/// Returns the plan with as many rooms as give a drawing of about that size. See Tiling::drawnSize().
LatticePlan latticePlanOfSize(LatticePlan plan, GridSize drawn);
/// A round maze leads to its middle, and any other from corner to corner.
EndPlacement usualEndsOf(LatticeKind kind);

/// Returns the size of the maze of squares that these options produce.
GridSize sizeOf(const GenerateOptions& options);

/// Generates a solvable maze of `#`, space, `S` and `E`. It has `~` outside a mask, and digits if it is a terrain. An
/// even side is rounded up to an odd one. The same options give the same maze on every platform and in every release.
/// On a lattice, the floor is `.`. If `opened` is not null, it gets the cells in the order in which they were carved.
Expected<Board, GenerateError> generate(const GenerateOptions& options, const Control& control = {},
                                        std::vector<Position>* opened = nullptr);

} // namespace gridwright
