#pragma once

#include "core/grid/board.h"

#include <QString>

namespace gridwright {

/// Such as "Wall", for a list of roles.
QString roleTitle(Role role);
/// A symbol as a list shows it: a space has a name.
QString symbolTitle(const Symbol& symbol);
/// Such as "row 3, column 7: wall".
QString describeCell(const Board& board, Position at);

} // namespace gridwright
