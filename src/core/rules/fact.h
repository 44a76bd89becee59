#pragma once

#include "core/grid/geometry.h"

#include <string_view>
#include <variant>
#include <vector>

namespace gridwright {

/// A figure of a result, under the name that the command line's JSON gives it. A fact without a value is written as
/// null.
struct Fact {
    std::string_view name;
    std::variant<std::monostate, bool, std::int64_t, double, Position, std::vector<Position>> value;
};

} // namespace gridwright
