#pragma once

#include "core/generator/generate.h"

namespace gridwright {

/// Finds the single line that is drawn on a board. It is an earlier route, or the passages opened between rooms, or
/// otherwise every cell that does not hold the most common symbol. The line runs from the marked start to the marked
/// end if it touches them, and otherwise from one of its tips to the other. A line with flaws goes through
/// mendLine().
Expected<DrawnLine, GenerateError> findDrawnLine(const Board& board);

/// Whether the line uses only rooms and the passages between them, so that a maze around it can have thin walls.
bool fitsBetweenPosts(const DrawnLine& line);
/// Returns the line enlarged so that each of its cells becomes a room. A line that is on the lattice is returned as is.
DrawnLine throughRooms(const DrawnLine& line);

} // namespace gridwright
