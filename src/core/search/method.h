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

/// The choices that a textbook leaves to the programmer. What is left open here, the algorithm settles.
struct Tuning {
    std::optional<Heuristic> heuristic;
    double weight = 1;
    std::vector<Direction> order; ///< Of neighbours. Those that it lacks come last.
    std::optional<Ties> ties;

    bool changesEstimate() const { return heuristic || weight != 1; }
    bool operator==(const Tuning&) const = default;
};

/// How to search. An algorithm's name alone is one.
struct Method {
    Method(std::string_view name, Tuning itsTuning = {}) : algorithm(name), tuning(std::move(itsTuning)) {}
    Method(const std::string& name) : algorithm(name) {}
    Method(const char* name) : algorithm(name) {}

    std::string algorithm;
    Tuning tuning;

    bool operator==(const Method&) const = default;
};

/// The estimate for a cell that lies so many rows and columns from an end.
double lengthOf(Position gap, Heuristic heuristic);

/// From NESW or URDL, or with diagonals N,NE,E. Nothing if a direction is unknown or comes twice.
std::optional<std::vector<Direction>> orderOf(std::string_view text);

} // namespace gridwright
