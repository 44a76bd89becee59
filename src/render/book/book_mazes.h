#pragma once

#include "render/book/book.h"
#include "render/silhouette.h"

// Generates the mazes of a book. Each error is a translated sentence.

namespace gridwright {

/// Says which mazes to generate.
struct MazeOrder {
    /// If it has no difficulty, the mazes go from easy to hard.
    Recipe recipe;
    /// If it is set, the mazes go through the lattices and the shapes, and have their ends in different places.
    bool isMixed = false;
    // In a mix, these two keep the recipe's lattice and its algorithm. A shape is kept whenever the recipe has one.
    bool keepsLattice = false;
    bool keepsAlgorithm = false;
    /// The sizes of the first and the last maze. If not set, the mazes grow, and have the proportions of their slots on
    /// the page.
    std::optional<std::pair<GridSize, GridSize>> sizes;
    int count = 12;
    /// Unless it is set, or `sizes` is, a maze is made as fine as its shape needs to be recognised.
    bool mayBeCoarse = false;

    /// How far through the book that maze is, from 0 to 1.
    double shareAt(int index) const { return count == 1 ? 0.5 : index / (count - 1.0); }
    /// It may be called only if `sizes` is set.
    GridSize givenSizeAt(int index) const;
    Difficulty levelAt(int index) const;
};

using BookMazes = Expected<std::vector<BookMaze>, QString>;

/// Returns different mazes that suit those pages, in order of difficulty. The same order gives the same mazes in every
/// release.
BookMazes generateMazes(const MazeOrder& order, const BookSettings& settings, Audience audience,
                        const Control& control = {});

QString tooFewMazesText();
/// The size of the drawing that these options give. See Tiling::drawnSize().
GridSize drawnSizeOf(const GenerateOptions& options);

/// Returns the maze with other walls in the same outline. It is about as difficult as before.
Expected<BookMaze, QString> shuffled(BookMaze maze, std::uint64_t seed, const Control& control = {});

} // namespace gridwright
