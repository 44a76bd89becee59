#pragma once

#include "support/reference.h"

#include <map>
#include <set>

// The rules of the manual, written down a second time as plainly as possible. Only puzzleOf() touches the product. Here
// a slide is one move, whereas the product treats it as a row of steps.

namespace gridwright::test {

/// In the rows, `#` is a wall, `k` opens `K`, `O` is a portal, `*` an item, and `>` and `v` are arrows. A digit is a
/// height if `climb` is set, and otherwise a cost.
struct PlainGame {
    enum class Ice { None, Rest, Catch };

    Rows rows;
    Moves moves = Moves::Four;
    bool wraps = false;
    int turnCost = 0;
    Ice ice = Ice::None;
    bool countsSlides = false;
    std::optional<int> climb;
    std::optional<int> breaks;
    bool endsAtEdge = false;
};

/// A small game with a random choice of rules that have a meaning together.
PlainGame randomGame(std::mt19937& random, GridSize size);
Puzzle puzzleOf(const PlainGame& game);
/// The game, for the message of a failed test.
std::string describe(const PlainGame& game);

struct PlainAnswers {
    std::optional<double> bestCost;
    std::int64_t bestRoutes = 0;
    std::set<Position> onBest;
    std::map<Position, double> costToPass; ///< For each cell that the traveller can pass.
    std::map<Position, double> costToStop; ///< For each cell where it can stop.
};

PlainAnswers answersOf(const PlainGame& game);
/// The costs of all routes that repeat no cell, in ascending order. It tries every such route.
std::vector<double> costsOfAllRoutes(const PlainGame& game);

} // namespace gridwright::test
