#pragma once

#include "core/base/control.h"
#include "io/formats/setup.h"

#include <QByteArray>

namespace gridwright {

/// A grid among other lines of text. Of its board, only the symbols' texts count.
struct PrintedGrid {
    Board board;
    LineRange lines;
    double likeness = 0; ///< From 0 to 1, where 1 means that it has exactly the puzzle's walls.
};

/// The last few grids in a UTF-8 text that are meant as the puzzle's, in order.
std::vector<PrintedGrid> printedGrids(const QByteArray& text, const Puzzle& puzzle, const Control& control = {});

} // namespace gridwright
