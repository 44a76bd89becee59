#pragma once

#include "window/document/grid/grid_document.h"

namespace gridwright {

// These are the changes that the user can make to the legend and the rules of an open grid. Each is one undo step.

/// A door is opened by `key`. If that is empty, a suitable key is chosen.
void setSymbolRole(GridDocument& document, Cell cell, Role role, const std::string& key = {});
void setSymbolCost(GridDocument& document, Cell cell, double cost);
void setSymbolColour(GridDocument& document, Cell cell, std::optional<std::uint32_t> colour);
/// Makes 1 the wall and 0 the floor.
void blockOnes(GridDocument& document);
void setNumbersAreCosts(GridDocument& document, bool areCosts);
/// A maze of blocks gets thin walls only if hasPosts() is true for it.
void setThinWalls(GridDocument& document, bool areThin);
void setRules(GridDocument& document, const Rules& rules);

/// Guesses the guessed ends again, and moves the marked ends to their marks.
Board withEndsUpdated(Board board);

} // namespace gridwright
