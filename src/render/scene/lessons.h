#pragma once

#include "io/classroom/grading.h"
#include "render/scene/overlay.h"

// The drawings for teaching: the internal state of a search, and a student's answer next to the best route.

namespace gridwright {

/// Shows one step of a search: the expanded cell, its scans, arrows to the parents, and g, h and f where they fit. The
/// trace must have a log.
std::shared_ptr<const Annotation> stepAnnotation(std::shared_ptr<const SearchTrace> trace, std::uint32_t step);

/// Shows the distances of the overlay's trace, where they fit.
std::shared_ptr<const Annotation> distanceAnnotation();

/// Shows the answer as the route, and the best route as a dotted line in the text's colour. Rings mark where the two
/// diverge and where the answer fails.
Overlay overlayOf(const Review& review, const Rules& rules);

/// A Recording, made ready for painting.
struct Animation {
    static Animation of(Recording recording, const Rules& rules);

    Overlay at(int frame) const;

    Recording recording;
    Overlay lastFrame;
};

} // namespace gridwright
