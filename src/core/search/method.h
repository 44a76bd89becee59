#pragma once

#include "core/grid/direction.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridwright {

enum class Heuristic { Manhattan, Euclidean, Octile, Chebyshev, Zero };
inline constexpr std::array<std::string_view, 5> heuristicNames{"manhattan", "euclidean", "octile", "chebyshev",
                                                                "zero"};

/// Which of equally promising cells goes first: the one found first, the one found last, or the one nearest an end.
enum class Ties { First, Last, Nearest };
inline constexpr std::array<std::string_view, 3> tieNames{"first", "last", "nearest"};

/// The choices that a textbook leaves to the programmer. The algorithm makes any choice that is not set here.
struct Tuning {
    std::optional<Heuristic> heuristic;
    double weight = 1;
    std::vector<Direction> order; ///< The order in which neighbours are tried. Missing directions come last.
    std::optional<Ties> ties;

    bool changesEstimate() const { return heuristic || weight != 1; }
    bool operator==(const Tuning&) const = default;
};

/// What a job is asked beyond its usual answer.
struct Questions {
    bool countsBestRoutes = false;
    bool listsBestRoutes = false; ///< With a count, the first of those routes are kept, so that each can be shown.
    int mostRoutes = 0;           ///< Solve lists up to so many routes that repeat no cell.
    std::optional<double> within; ///< Flood marks only what can be reached at this cost or less.

    bool operator==(const Questions&) const = default;
};

/// How to search, and what for. The name of an algorithm alone is a Method.
struct Method {
    Method(std::string_view name, Tuning itsTuning = {}) : algorithm(name), tuning(std::move(itsTuning)) {}
    Method(const std::string& name) : algorithm(name) {}
    Method(const char* name) : algorithm(name) {}

    std::string algorithm;
    Tuning tuning;
    Questions questions;

    bool operator==(const Method&) const = default;
};

/// The estimate for a cell that lies so many rows and columns from an end.
double lengthOf(Position gap, Heuristic heuristic);

/// Reads an order such as NESW, URDL or N,NE,E. Gives nothing if a direction is unknown or comes twice.
std::optional<std::vector<Direction>> orderOf(std::string_view text);

} // namespace gridwright
