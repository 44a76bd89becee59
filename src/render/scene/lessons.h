#pragma once

#include "io/classroom/grading.h"
#include "render/scene/overlay.h"

// What is drawn to teach: the inside of a search, and an answer beside the best route.

namespace gridwright {

/// The cell that the step expands, its scans, arrows to parents, and g, h and f where they fit. The trace has a log.
std::shared_ptr<const Annotation> stepAnnotation(std::shared_ptr<const SearchTrace> trace, std::uint32_t step);

/// The distances of the overlay's trace, where they fit.
std::shared_ptr<const Annotation> distanceAnnotation();

/// The answer as the route, the best one dashed in the start's colour, and rings where they part and where it fails.
Overlay overlayOf(const Review& review, const Rules& rules);

/// A Recording, made ready for painting.
struct Film {
    static Film of(Recording recording, const Rules& rules);

    Overlay at(int frame) const;

    Recording recording;
    Overlay lastFrame;
};

} // namespace gridwright
