#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace gridwright {

/// A random number generator that gives the same numbers with every compiler. Any change to it would change the maze of
/// every seed.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    /// Returns a number from 0 to `bound` - 1. The algorithm is SplitMix64.
    std::uint32_t below(std::size_t bound)
    {
        std::uint64_t bits = m_state += 0x9E37'79B9'7F4A'7C15;
        bits = (bits ^ bits >> 30) * 0xBF58'476D'1CE4'E5B9;
        bits = (bits ^ bits >> 27) * 0x94D0'49BB'1331'11EB;
        return static_cast<std::uint32_t>(((bits ^ bits >> 31) >> 32) * bound >> 32);
    }

    /// Removes a random value from the vector and returns it.
    template <typename Value>
    Value take(std::vector<Value>& values)
    {
        std::swap(values[below(values.size())], values.back());
        const Value taken = values.back();
        values.pop_back();
        return taken;
    }

private:
    std::uint64_t m_state;
};

} // namespace gridwright
