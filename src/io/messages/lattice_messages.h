#pragma once

#include "core/grid/board.h"
#include "core/grid/lattice.h"

#include <QString>

// The words for lattices, their rooms and the sides of those.

namespace gridwright {

QString latticeTitle(LatticeKind kind);
/// For example "9 × 7 rooms", or "6 rings".
QString latticeSizeText(const Lattice& lattice);
QString latticeLimitsText();

/// Where the side faces on the screen, such as "top left", or where its stairs or its tunnel lead.
QString sideTitle(const Lattice& lattice, Side side);
/// Lists the sides on which the room is open, for those who cannot see it.
QString openSidesText(const Board& board, Position room);

} // namespace gridwright
