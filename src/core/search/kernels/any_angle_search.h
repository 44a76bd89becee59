#pragma once

#include "core/search/search.h"

namespace gridwright {

/// The rules that searchAtAnyAngle() follows. Diagonal moves add nothing to legs at any angle.
inline constexpr RuleSet anyAngleRules{Rule::AnyAngle, Rule::Size, Rule::Diagonals, Rule::UnevenDiagonals,
                                       Rule::CutCorners};

/// Finds the shortest chain of straight legs to any end. It sets only the start and the line of the route.
Finding searchAtAnyAngle(Search& search, Preparation& preparation);

} // namespace gridwright
