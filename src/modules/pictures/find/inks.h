#pragma once

#include "io/formats/picture/picture_setup.h"
#include "io/formats/weighing/evidence.h"
#include "modules/pictures/find/tones.h"

namespace gridwright {

/// One way to tell the walls from the floor.
struct Ink {
    InkKind kind = InkKind::Grey;
    bool hasLightWalls = false;
    cv::Mat amounts;   ///< See lighting.h.
    int threshold = 0; ///< A pixel with more ink than this is a wall.
    cv::Mat walls;     ///< The mask of those pixels.
    cv::Mat erased;    ///< The mask of the coloured lines that do not count as ink. It may be empty.
    Evidence evidence;

    /// The threshold as a setup gives it: as a grey value, on a floor that is white or black.
    int thresholdAsGrey() const { return hasLightWalls ? threshold : 255 - threshold; }
};

/// Returns the inks that the setup allows, the likeliest first. No two of them show the same lines.
std::vector<Ink> proposeInks(const Tones& tones, const PictureSetup& setup);

/// Returns the tones of a large photo reduced as far as its lines and corridors allow, which saves time.
Tones coarsestTones(const Tones& tones);

} // namespace gridwright
