#pragma once

#include "core/search/search.h"

#include <span>
#include <string_view>

namespace gridwright {

/// Which parts of a Tuning an algorithm uses. Each value includes those before it.
enum class Choices { None, Order, Ties, Estimate };

struct Algorithm {
    std::string_view name;
    Finding (*run)(Search&, Preparation&) = nullptr;
    /// It is never run under any other rule. If it has moves of its own, list the rules by name. If it takes every move
    /// from Search::forEachMove() and stops by Search::isGoal(), use rulesThatAre() with the promises that it needs.
    RuleSet follows;
    bool isExact = false; ///< It promises a cheapest route.
    Choices choices = Choices::None;
    /// Tried if a table of all states would not fit into memory. It returns nothing if it cannot do without one.
    std::optional<Finding> (*runInLessMemory)(Search&, Preparation&) = nullptr;
};

/// `auto` first.
std::span<const Algorithm> algorithmTable();
const Algorithm* findAlgorithm(std::string_view name);

} // namespace gridwright
