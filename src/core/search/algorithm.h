#pragma once

#include "core/search/search.h"

#include <span>
#include <string_view>

namespace gridwright {

/// How much of a Tuning an algorithm heeds. Each includes those before it.
enum class Choices { None, Order, Ties, Estimate };

struct Algorithm {
    std::string_view name;
    Finding (*run)(Search&, Preparation&) = nullptr;
    RuleSet follows;
    bool isExact = false; ///< It promises a cheapest route.
    bool mayGiveUp = false;
    Choices choices = Choices::None;
};

/// `auto` first.
std::span<const Algorithm> algorithmTable();
const Algorithm* findAlgorithm(std::string_view name);

} // namespace gridwright
