#pragma once

#include <cstdint>

namespace gridwright::limits {

inline constexpr std::int64_t noteBytes = std::int64_t{64} << 20;
/// Above either of these limits, the user cannot type freely. Reading, starting over, appending and replacing a line
/// still work.
inline constexpr std::int64_t typedNoteBytes = std::int64_t{8} << 20;
inline constexpr int typedLineLength = 20'000;

} // namespace gridwright::limits
