#pragma once

#include "cli/grid_input.h"
#include "render/export/picture.h"

namespace gridwright {

Option cellSizeOption();

/// Delivers the board as the picture that the destination's name asks for.
ExitStatus deliverPicture(const Invocation& invocation, const Destination& destination, const Board& board,
                          const Report& report, const Overlay& overlay = {}, bool guessedEnds = true);

} // namespace gridwright
