#pragma once

#include <cstdint>

namespace gridwright::limits {

inline constexpr std::int64_t noteBytes = std::int64_t{64} << 20;
/// Past either of these, free typing is off and the four actions still work.
inline constexpr std::int64_t typedNoteBytes = std::int64_t{8} << 20;
inline constexpr int typedLineLength = 20'000;

} // namespace gridwright::limits
