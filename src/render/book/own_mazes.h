#pragma once

#include "io/formats/reading.h"
#include "render/book/book.h"

// Turns the user's grids and files into mazes for a book. Each error is a translated sentence, which says why that is
// no maze or has no answer.

namespace gridwright {

Expected<BookMaze, QString> ownMazeOf(Puzzle puzzle, const Control& control = {});

struct OwnMazes {
    std::vector<BookMaze> mazes;
    QStringList doubts; ///< Sentences on where the file may have been read wrongly.
};

/// Returns every maze that the file holds.
Expected<OwnMazes, QString> ownMazesOfFile(const QByteArray& bytes, ReadOptions options, Audience audience,
                                           const Control& control = {});

} // namespace gridwright
