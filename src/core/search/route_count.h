#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace gridwright {

/// A number of routes. It is exact up to 2^53, and rounded beyond. It cannot overflow as a double would: an empty room
/// of 600x600 cells has more than 10^308 best routes.
class RouteCount {
public:
    RouteCount() = default;
    static RouteCount one()
    {
        RouteCount count;
        count.m_value = 1;
        return count;
    }

    RouteCount& operator+=(const RouteCount& other)
    {
        // Rounding can turn 2^53 + 1 into 2^53. The subtraction here is exact.
        m_isRounded = m_isRounded || other.m_isRounded || other.m_value > greatestExact - m_value;
        if (other.m_scale == m_scale)
            m_value += other.m_value;
        else
            addOtherScale(other);
        if (m_value >= scaleFactor) {
            m_value /= scaleFactor;
            ++m_scale;
        }
        return *this;
    }

    bool isZero() const { return m_value == 0; }
    /// The number, unless it was rounded.
    std::optional<std::int64_t> exact() const;
    /// All the digits if it is exact. Otherwise a form such as 2.72e+22, with so many significant digits.
    std::string text(int digits) const;

private:
    static constexpr double greatestExact = 0x1p53;
    static constexpr double scaleFactor = 1e150;

    void addOtherScale(const RouteCount& other);

    // The number is m_value times scaleFactor to the power of m_scale.
    double m_value = 0;
    int m_scale = 0;
    bool m_isRounded = false;
};

} // namespace gridwright
