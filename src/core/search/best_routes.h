#pragma once

#include "core/base/expected.h"
#include "core/search/route_count.h"
#include "core/search/search.h"

#include <functional>

namespace gridwright {

/// All the routes that cost as little as the best one.
struct BestRoutes {
    RouteCount count;
    CellMask cells;            ///< The cells that lie on any of them.
    std::vector<Route> listed; ///< The first few.
};

/// The puzzle must have a route. Up to `mostListed` routes are listed, and fewer if they are very long.
Expected<BestRoutes, JobError> countBestRoutes(const Movement& movement, std::size_t mostListed,
                                               const Control& control);

/// The moves that go on from a node along some best route, each with the node that it leads to. A goal has none.
using OnwardMoves = std::vector<std::pair<Direction, std::size_t>>;

/// For the searches that count: lists the first routes in a graph of best routes.
std::vector<Route> listBestRoutes(Position start, std::size_t firstNode,
                                  const std::function<OnwardMoves(std::size_t)>& onwardFrom, std::size_t mostListed);

} // namespace gridwright
