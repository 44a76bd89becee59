#pragma once

#include "core/base/control.h"
#include "modules/pictures/find/tones.h"
#include "modules/pictures/weighing/maze_reading.h"

namespace gridwright {

/// Lets each stage propose, and returns the whole readings with their evidence, in no order:
///
///   tones --> inks --> outlines --> plans --> ends
///
/// A reading is left out if it could not come close to one of the same place. The result is incomplete if the work was
/// cancelled.
std::vector<MazeReading> proposeReadings(const Tones& tones, const PictureSetup& setup, const Control& control);

} // namespace gridwright
