#pragma once

#include "core/generator/generate.h"
#include "core/search/solve.h"

// Makes variations of a maze: with its ends elsewhere, or with other walls in the same outline.

namespace gridwright {

/// A place on the outer wall.
struct BorderSpot {
    Direction side = Direction::Up; ///< One of straightDirections.
    double along = 0;               ///< From -1 at the left or the top of that side, to 1 at its other end.
};

/// Moves the ends of a generated maze to new openings in its outer wall. The maze must have one floor and no openings.
Board withOpeningsAt(Board maze, BorderSpot start, BorderSpot end);

/// How the walls of a maze were generated.
struct Carving {
    std::string algorithm = GenerateOptions().algorithm;
    double braid = 0;
    bool keepsRoute = false; ///< The solution is a line that someone drew.

    static Carving of(const GenerateOptions& options)
    {
        return {options.algorithm, options.braid, options.through != nullptr};
    }
    bool operator==(const Carving&) const = default;
};

/// Generates other walls for the same rooms and the same outline. The ends stay where they are, if they still can be
/// joined. Keys, costs and other special cells are not kept.
Expected<Board, GenerateError> recarved(const Board& maze, const Carving& carving, std::uint64_t seed,
                                        const Control& control = {});

/// RouteMeasures::tenthsOfDifficulty(), except that a room of squares and its passage count as one step, as they do on
/// a lattice. Mazes of all lattices can be compared by it.
std::int64_t difficultyInRooms(const Puzzle& puzzle, const Solution& solution);

} // namespace gridwright
