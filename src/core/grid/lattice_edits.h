#pragma once

#include "core/grid/drawing.h"
#include "core/grid/lattice_board.h"

// The edits that the drawing tools make on a lattice.

namespace gridwright {

/// Opens the side, and closes those that cannot be open together with it.
Edit openSideEdit(const Board& board, Side side);

/// Paints the rooms of roomsJoinedTo(). Where there are passages, a wall closes every side of those rooms.
Edit fillRoomsEdit(const Board& board, Position seed, const Symbol& symbol, const Control& control = {});

/// Returns the side that a click at the point is aimed at, on a lattice with passages. Near a wall, that is the wall.
/// In the middle of a room it is the room's stairs or the tunnel under it, if the lattice has those.
std::optional<Side> sideAimedAt(const Board& board, Point point);

} // namespace gridwright
