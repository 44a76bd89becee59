#include "render/scene/overlay.h"

namespace gridwright {

Overlay overlayOf(Highlights highlights, const Rules& rules)
{
    constexpr std::size_t mostPins = 100;
    const auto indexOf = [](std::optional<Route>& route) {
        return route ? std::make_shared<const RouteIndex>(std::move(*route)) : nullptr;
    };
    Overlay overlay{.route = indexOf(highlights.route),
                    .unit = rules.unit,
                    .approach = indexOf(highlights.approach),
                    .pins = std::move(highlights.spots)};
    overlay.pins.resize(std::min(overlay.pins.size(), mostPins));
    for (auto& [meaning, cells] : highlights.areas)
        overlay.tints.push_back({meaning, std::make_shared<const CellMask>(std::move(cells))});
    return overlay;
}

} // namespace gridwright
