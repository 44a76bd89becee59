#pragma once

#include <optional>
#include <string>
#include <vector>

namespace gridwright::test {

/// A puzzle as characters and plain values, solved straight from docs/rules.md. It shares no code with the product.
/// `#` is a wall, `~` water, `,` mud, `$` an item, `@` a portal, `a` and `b` are keys, and `^ > v <` arrows.
struct PlainPuzzle {
    std::vector<std::string> rows;
    int moves = 4; ///< 2 is right and down.
    int cellsBesideDiagonal = 2;
    double diagonalCost = 1;
    double waterCost = 1;
    double mudCost = 1;
    bool countsStart = false;
    double turnCost = 0;
    int facing = -1; ///< Eighths clockwise from north.
    int unit = 1;
    double radius = 0;
    bool wraps = false;

    /// Of a cheapest route from S past every item to E, if there is one.
    std::optional<double> cheapestCost() const;
};

} // namespace gridwright::test
