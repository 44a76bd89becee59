#pragma once

#include "modules/pictures/find/outline.h"
#include "modules/pictures/find/tones.h"

namespace gridwright {

/// Whether a word stands beside a mark, or is the mark. The word is not read. `mark` is a pixel of the tones.
bool hasWordBeside(cv::Point2d mark, const Tones& tones, const Outline& outline);

} // namespace gridwright
