#pragma once

#include "io/formats/picture/picture.h"

namespace gridwright {

/// Repeats on a new reading of a picture what the user did to the old one: the walls that were drawn or erased, and
/// the ends that were placed. Each goes to where it lies in the picture.
void carryEdits(const Board& edited, const Picture& old, Board& fresh, const Picture& picture);

} // namespace gridwright
