#pragma once

#include "io/formats/detect/layout.h"

namespace gridwright {

/// The lines of a plain grid that is written floor by floor, with blank lines between the floors.
struct FloorsLayout {
    LayoutChoice layout; ///< Its block has the rows of all floors.
    int floors = 1;
};

/// Finds the floors that a header `FLOORS ROWS COLUMNS` counts, or else as many as the setup's rules ask for. Returns
/// nothing if the file has no such floors.
std::optional<FloorsLayout> findFloors(const TextFile& file, const Setup& setup);

/// `above` is the text above a grid. If it ends in a header of floors that fits the old size, this returns it with the
/// numbers for the new size.
std::optional<std::string> withFloorsHeaderFor(std::string_view above, GridSize old, GridSize size, int floors);

/// If a file is several equal blocks with its only S in one and its only E in another, this returns their number.
std::optional<int> floorsSuggestedBy(const TextFile& file);

} // namespace gridwright
