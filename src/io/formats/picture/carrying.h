#pragma once

#include "io/formats/picture/picture.h"

namespace gridwright {

/// Applies the user's edits of an old reading of a picture to a new reading: the walls that were drawn or erased, and
/// the ends that were placed. Each edit keeps its position in the picture.
void carryEdits(const Board& edited, const Picture& old, Board& fresh, const Picture& picture);

} // namespace gridwright
