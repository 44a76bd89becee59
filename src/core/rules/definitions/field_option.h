#pragma once

#include "core/rules/rule_table.h"

#include <type_traits>

namespace gridwright {

/// Keeps the option's value in a field of Rules, which is a bool, a number or an enumeration. The rules that are built
/// into Movement do this, because searches read their values at every step.
template <auto Field>
RuleOption keptInField(RuleOption option)
{
    using Type = std::remove_reference_t<decltype(Rules().*Field)>;
    option.read = [](const Rules& rules) -> RuleOption::Value {
        if constexpr (std::is_same_v<Type, bool>)
            return rules.*Field ? RuleOption::Value(1) : std::nullopt;
        else
            return static_cast<double>(rules.*Field);
    };
    option.write = [](Rules& rules, RuleOption::Value value) {
        if constexpr (std::is_same_v<Type, bool>)
            rules.*Field = value.has_value();
        else if constexpr (std::is_enum_v<Type>)
            rules.*Field = static_cast<Type>(static_cast<int>(value.value_or(0)));
        else
            rules.*Field = static_cast<Type>(value.value_or(0));
    };
    return option;
}

} // namespace gridwright
