#pragma once

#include "core/grid/board.h"

#include <QStringList>

namespace gridwright {

/// The symbol that means empty floor and nothing more, so that replacing it loses nothing. That is the only floor
/// symbol of the grid, or else the most usual one. Terrain or doors are not it, however many cells they fill.
std::optional<Cell> plainFloorOf(const Board& board);

/// The symbols that a result hides, other than the plain floor and an earlier route. `drawn` is the board with the
/// result on it.
QStringList symbolsHiddenBy(const Board& drawn, const Board& board);

} // namespace gridwright
