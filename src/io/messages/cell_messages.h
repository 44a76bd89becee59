#pragma once

#include "core/grid/board.h"

#include <QString>

namespace gridwright {

/// The role's name for a list, such as "Wall".
QString roleTitle(Role role);
/// The symbol as a list shows it. A space is shown as a word.
QString symbolTitle(const Symbol& symbol);
/// Describes a cell, such as "row 3, column 7: wall".
QString describeCell(const Board& board, Position at);

} // namespace gridwright
