#pragma once

#include "io/formats/picture/picture.h"
#include "modules/pictures/find/tones.h"

namespace gridwright {

/// Gives the picture what the window shows of it: a small copy, and one that is straightened to lie under the cells.
void addBackdrop(Picture& picture, const Tones& tones);

} // namespace gridwright
