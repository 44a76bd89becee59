#pragma once

#include "core/grid/cell_mask.h"

#include <optional>

// Makes a shape of a drawing that is only an outline.

namespace gridwright {

/// Says whether a drawing is filled only if it looks like an outline, or whenever it encloses something.
enum class Filling { IfOutline, Always };

/// Returns the ink with all that it encloses, where small gaps in a line count as closed. Pieces that are far smaller
/// than the largest, such as a signature, are left out. Returns nothing if the ink is no outline, because it covers
/// half of that area or more.
std::optional<CellMask> filledOutline(const CellMask& ink, Filling filling = Filling::IfOutline);

/// Does the same for a drawing in the cells of a maze, and trims the result to whole rooms in one piece. Returns
/// nothing if the drawing can hold a maze as it is.
std::optional<CellMask> filledDrawing(const CellMask& drawing, Filling filling = Filling::IfOutline);

} // namespace gridwright
