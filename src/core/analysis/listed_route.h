#pragma once

#include "core/analysis/judgement.h"

namespace gridwright {

/// How a list may give its cells. All but the first count from 0. XYUp has its origin at the bottom left.
enum class Coordinates { Any, RowColumn, XY, XYUp };

// In a maze of rooms, both functions also take a list that goes from room to room.

/// The list may leave out the start and the end, and it may run backwards.
Judgement judgeListedCells(const Puzzle& puzzle, const Solution& best, const std::vector<Position>& cells,
                           Coordinates coordinates, const Control& control = {});
Judgement judgeListedMoves(const Puzzle& puzzle, const Solution& best, const std::vector<Direction>& moves,
                           const Control& control = {});
/// On a lattice, the name of a move depends on the room that it leaves. The names are those of nameOfMove().
Judgement judgeNamedMoves(const Puzzle& puzzle, const Solution& best, const std::vector<std::string>& names,
                          const Control& control = {});

} // namespace gridwright
