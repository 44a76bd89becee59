#include "core/search/kernels/cost_bytes.h"

#include <cmath>

namespace gridwright {

std::optional<CostBytes> wholeCostsOf(const Legend& legend)
{
    constexpr int largestFactor = 100;
    constexpr double relativeRoundingError = 1e-15;
    for (int factor = 1; factor <= largestFactor; ++factor) {
        CostBytes bytes;
        bytes.fill(blockedCell);
        bool fits = true;
        for (int cell = 0; cell < legend.size() && fits; ++cell) {
            const Symbol& symbol = legend.symbols()[cell];
            const double scaled = symbol.cost * factor;
            fits = isBlocking(symbol.role) || (!symbol.standsForNumbers() && scaled < largestCostByte + 0.5 &&
                                               std::abs(scaled - std::round(scaled)) <= scaled * relativeRoundingError);
            bytes[cell] =
                isBlocking(symbol.role) || !fits ? blockedCell : static_cast<std::uint8_t>(std::lround(scaled));
        }
        if (fits)
            return bytes;
    }
    return std::nullopt;
}

} // namespace gridwright
