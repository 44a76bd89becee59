#pragma once

#include "window/document/grid/grid_document.h"

#include <optional>

namespace gridwright {

// These edits are meant for robots' maps. Each is one undo step.

/// Places the start or the end at a position in metres. Returns the reason if that is not possible.
std::optional<QString> placeEndInMetres(GridDocument& document, Role role, Point world);
void setMapScale(GridDocument& document, const MapScale& scale);
/// Removes each wall of up to `mostCells` cells, and then calls `report` with their number.
void removeSpecks(GridDocument& document, int mostCells, const std::function<void(std::int64_t)>& report);

} // namespace gridwright
