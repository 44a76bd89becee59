#include "core/grid/numbers.h"

#include <charconv>
#include <cmath>

namespace gridwright {

std::optional<double> numberOf(std::string_view text)
{
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() && std::isfinite(number) ? std::optional(number)
                                                                                             : std::nullopt;
}

std::string numberText(double number)
{
    std::array<char, 40> digits{};
    const double size = std::abs(number);
    const auto format =
        size == 0 || (size >= 1e-4 && size < 1e15) ? std::chars_format::fixed : std::chars_format::scientific;
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), size == 0 ? 0 : number, format).ptr};
}

} // namespace gridwright
