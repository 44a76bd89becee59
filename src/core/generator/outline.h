#pragma once

#include "core/generator/generate.h"

// The shape that a maze is made in.

namespace gridwright {

inline constexpr std::array<std::string_view, 6> builtInShapes{"heart",   "circle",   "star",
                                                               "diamond", "triangle", "hexagon"};

/// Whether walls run all round the board and are one cell thick, as round a blank maze that was drawn in.
bool hasFrame(const Board& board);
/// A drawing's walls without such a frame; of a shaped maze, all but its outside.
CellMask maskOf(const Board& board);

/// The cells of the rooms that fit into the mask with their walls, on a grid of odd sides. They must be one piece.
Expected<CellMask, GenerateError> footprintOf(const CellMask& mask);
/// The mask of these rooms, which are given one a cell, with their walls. With `joinsPieces`, corridors link them all.
CellMask maskOfRooms(CellMask rooms, bool joinsPieces);

} // namespace gridwright
