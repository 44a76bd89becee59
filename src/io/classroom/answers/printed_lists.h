#pragma once

#include "core/rules/puzzle.h"
#include "io/classroom/answers/tokens.h"

namespace gridwright {

/// What a list is, going by the words before it.
enum class ListSubject { Unnamed, Route, Visited, Other };

/// Cells or moves that follow each other.
template <typename Item>
struct PrintedList {
    std::vector<Item> items;
    ListSubject subject = ListSubject::Unnamed;
    std::vector<std::size_t> lineStarts; ///< The indexes of the items that begin a further line.
};

/// The cells are as they are written.
std::vector<PrintedList<Position>> printedCells(TokenSpan tokens);
/// A robot's commands count as the moves that it makes. The tokens that it reads become MovePart tokens.
std::vector<PrintedList<Direction>> printedMoves(Tokens& tokens, const Rules& rules);
/// The same for a lattice. Its own names are read, such as CW or UP for stairs, and else the moves of squares.
std::vector<PrintedList<std::string>> printedMoveNames(Tokens& tokens, const Rules& rules);

} // namespace gridwright
