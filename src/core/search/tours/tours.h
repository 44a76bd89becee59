#pragma once

#include "core/search/search.h"

// Routes that pass every item, and then stop at an end if the search has any.

namespace gridwright {

inline constexpr std::size_t mostItemsInBestOrder = 16;

/// Finds the cheapest tour of up to mostItemsInBestOrder items.
Finding bestTour(Search& search);
/// Gives an error if bestTour() would need too much memory. Call it first.
std::optional<JobError> whyNoRoomForBestTour(const Movement& movement);

/// Finds a good tour of any number of items. If moves cannot be taken back, it may miss a tour that exists.
Finding goodTour(Search& search);

} // namespace gridwright
