#pragma once

#include "core/generator/generate.h"

// Functions for the shape in which a maze is generated.

namespace gridwright {

inline constexpr std::array<std::string_view, 6> builtInShapes{"heart",   "circle",   "star",
                                                               "diamond", "triangle", "hexagon"};

/// Whether the board has a border of walls that is one cell thick, as a blank maze has.
bool hasFrame(const Board& board);
/// Returns the walls of a drawing, without such a border. For a shaped maze, returns every cell that is not outside.
CellMask maskOf(const Board& board);

/// Returns the footprint of a maze in this mask: every room that fits into the mask together with its walls, on a grid
/// with odd sides. It is an error if those rooms are not connected.
Expected<CellMask, GenerateError> footprintOf(const CellMask& mask);

/// Says whether separate pieces of a shape are left apart, or joined by corridors.
enum class SeparatePieces { Leave, Join };

/// Removes the pieces that are far smaller than the largest. They come from dirt in a picture, or from sampling a thin
/// tip.
CellMask withoutSpecks(CellMask cells);

/// Enlarges a mask with one cell for each room to a mask of those rooms and their walls.
CellMask maskOfRooms(CellMask rooms, SeparatePieces separatePieces);

} // namespace gridwright
