#pragma once

#include "core/search/solve.h"

namespace gridwright {

struct RouteList {
    std::vector<Solution> routes; ///< The cheapest comes first.
    bool hasMore = false;
    bool gaveUp = false; ///< Too many routes in a row crossed themselves, so it is not known whether there are more.
};

/// The cheapest routes that repeat no cell, up to `most` of them. The puzzle must have a route, but that one may repeat
/// a cell, so the list can be empty. The progress is the share of `most` that was found.
Expected<RouteList, JobError> listCheapestRoutes(const Movement& movement, int most, const Control& control);

} // namespace gridwright
