#pragma once

#include <string_view>

namespace gridwright {

/// The usual wall symbols, in the order in which they are tried.
enum class WallKind { Hash, Block, Percent, At, Emoji, Line, Cross, Star, One, None };

WallKind wallKindOf(std::string_view symbol);

} // namespace gridwright
