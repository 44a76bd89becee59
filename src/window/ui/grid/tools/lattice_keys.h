#pragma once

#include "core/grid/lattice_board.h"

class QKeyEvent;

namespace gridwright {

/// Whether the key points somewhere: an arrow, or a corner of the number pad (Home, Page Up, End and Page Down).
bool isPointingKey(const QKeyEvent& event);

/// Returns the exit of the room that such a key points to on the screen, among those that `isUsable`. With Alt, the up
/// and down arrows point to the stairs.
std::optional<Exit> exitOfKey(const Lattice& lattice, Position room, const QKeyEvent& event,
                              const std::function<bool(const Exit&)>& isUsable);

} // namespace gridwright
