#pragma once

#include "core/generator/generate.h"

namespace gridwright {

/// The one line of marks on a board: its earlier route, the passage carved through its rooms, or else all that is not
/// its commonest symbol. It runs between the marked start and end where it meets them, and else between its own tips.
Expected<DrawnLine, GenerateError> lineOn(const Board& board);

/// Whether it keeps to rooms and the doors between them, so that a maze round it has thin walls.
bool isOnLattice(const DrawnLine& line);
/// The same line with a room for each of its cells, unless it is on the lattice already.
DrawnLine throughRooms(const DrawnLine& line);

} // namespace gridwright
