#pragma once

#include "core/grid/board.h"

#include <random>
#include <string>
#include <string_view>

namespace gridwright::test {

/// A board from ASCII rows of one length, each ending in a newline, without any inference: `#` is a wall, `S` and `E`
/// are the ends, a digit is floor of that cost, and anything else is floor.
Board boardFrom(std::string_view rows);

/// The board's symbols, a row a line.
std::string textOf(const Board& board);

/// Spaces and `#` at random, with `S` and `E` on two different cells. The size needs at least two cells.
Board randomBoard(std::mt19937& random, GridSize size, int wallPercent);

/// A number from `low` to `high`, both included, that is the same with every standard library.
int randomBetween(std::mt19937& random, int low, int high);

} // namespace gridwright::test
