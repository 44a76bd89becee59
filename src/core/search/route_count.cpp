#include "core/search/route_count.h"

#include <array>
#include <charconv>
#include <cmath>

namespace gridwright {

void RouteCount::addOtherScale(const RouteCount& other)
{
    if (other.m_scale > m_scale) {
        m_value = other.m_value + m_value * std::pow(scaleFactor, m_scale - other.m_scale);
        m_scale = other.m_scale;
    } else {
        m_value += other.m_value * std::pow(scaleFactor, other.m_scale - m_scale);
    }
}

std::optional<std::int64_t> RouteCount::exact() const
{
    return m_isRounded ? std::nullopt : std::optional(static_cast<std::int64_t>(m_value));
}

std::string RouteCount::text(int digits) const
{
    if (const std::optional<std::int64_t> number = exact())
        return std::to_string(*number);
    constexpr int digitsPerScale = 150;
    std::array<char, 40> buffer{};
    const std::string spelled(buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), m_value,
                                                           std::chars_format::scientific, digits - 1)
                                                 .ptr);
    const std::size_t exponent = spelled.find('e') + 1;
    return spelled.substr(0, exponent) + '+' +
           std::to_string(std::stoi(spelled.substr(exponent)) + m_scale * digitsPerScale);
}

} // namespace gridwright
