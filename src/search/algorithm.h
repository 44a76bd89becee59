#pragma once

#include "search/search.h"

#include <span>
#include <string_view>

namespace gridwright {

struct Algorithm {
    std::string_view name;
    Finding (*run)(Search&, Preparation&) = nullptr;
    RuleSet follows;
    bool isExact = false; ///< It promises a cheapest route.
    bool mayGiveUp = false;
};

/// `auto` first.
std::span<const Algorithm> algorithmTable();
const Algorithm* findAlgorithm(std::string_view name);

} // namespace gridwright
