#include "core/search/algorithm.h"

namespace gridwright {

// Each is defined in algorithms/.
Algorithm fastestExact();
Algorithm breadthFirst();
Algorithm bidirectional();
Algorithm dijkstra();
Algorithm aStar();
Algorithm jumpPoints();
Algorithm depthFirst();
Algorithm iterativeDeepening();
Algorithm greedy();
Algorithm wallFollower();
Algorithm deadEndFill();

std::span<const Algorithm> algorithmTable()
{
    static const std::array table{fastestExact(), breadthFirst(), bidirectional(), dijkstra(),
                                  aStar(),        jumpPoints(),   depthFirst(),    iterativeDeepening(),
                                  greedy(),       wallFollower(), deadEndFill()};
    return table;
}

const Algorithm* findAlgorithm(std::string_view name)
{
    const auto found = std::ranges::find(algorithmTable(), name, &Algorithm::name);
    return found == algorithmTable().end() ? nullptr : &*found;
}

} // namespace gridwright
