#pragma once

#include "core/generator/generate.h"

namespace gridwright {

/// The cells that someone drew as a line, with any flaws.
struct Scribble {
    CellMask cells;
    Area area; ///< A mended line stays in here.
    std::optional<Position> start;
    std::optional<Position> end;
};

/// Finds one line that follows the whole scribble. It closes short gaps, leaves out blots and short stubs, and turns
/// where the scribble crosses itself. If that line touches itself, it is enlarged as throughRooms() does. If parts of
/// the scribble cannot be taken in, the error is LineHasFlaws, with the places of them all.
Expected<DrawnLine, GenerateError> mendLine(const Scribble& scribble);

} // namespace gridwright
