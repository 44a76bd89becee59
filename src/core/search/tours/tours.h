#pragma once

#include "core/search/search.h"

// Routes that pass every item, and then stop at an end if the search has any.

namespace gridwright {

inline constexpr std::size_t mostItemsInBestOrder = 16;

/// The cheapest, for up to mostItemsInBestOrder items.
Finding bestTour(Search& search);
/// Ask before bestTour().
std::optional<JobError> whyNoRoomForBestTour(const Movement& movement);

/// A good one, for any number. Where moves cannot be taken back, it may miss one that exists.
Finding goodTour(Search& search);

} // namespace gridwright
