#pragma once

#include "window/document/grid/grid_document.h"

namespace gridwright {

// What the user can change of an open grid's legend and rules. Each is one undo step.

/// A door gets `key`, or without one the key that suits it.
void setSymbolRole(GridDocument& document, Cell cell, Role role, const std::string& key = {});
void setSymbolCost(GridDocument& document, Cell cell, double cost);
void setSymbolColour(GridDocument& document, Cell cell, std::optional<std::uint32_t> colour);
/// Makes 1 the wall and 0 the floor.
void blockOnes(GridDocument& document);
void setNumbersAreCosts(GridDocument& document, bool areCosts);
/// A maze of blocks stays one unless it hasLattice().
void setThinWalls(GridDocument& document, bool areThin);
void setRules(GridDocument& document, const Rules& rules);

/// Guessed ends are guessed again; marked ones follow their marks.
Board withEndsUpdated(Board board);

} // namespace gridwright
