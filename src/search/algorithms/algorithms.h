#pragma once

#include "search/algorithms/search.h"

// The plain algorithms. Each gives a route to an end, or nothing if it found none or was cancelled.

namespace gridwright {

/// A route and the end that it reaches.
struct Arrival {
    Route route;
    Position end;
};
using Finding = std::optional<Arrival>;

Finding breadthFirst(Search& search);
Finding depthFirst(Search& search);
Finding deadEndFill(Search& search);
Finding dijkstra(Search& search);
Finding aStar(Search& search);
Finding greedy(Search& search);
Finding bidirectional(Search& search);
Finding followWall(Search& search);

} // namespace gridwright
