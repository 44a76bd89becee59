#pragma once

#include "io/formats/picture/picture_setup.h"
#include "modules/pictures/walls/plan.h"

namespace gridwright {

/// Settles the unclear cells at which the user has said that there is a wall, or that there is none.
void confirmWalls(Plan& plan, const PictureSetup& setup);

} // namespace gridwright
