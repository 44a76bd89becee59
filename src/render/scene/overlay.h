#pragma once

#include "core/analysis/jobs/job.h"
#include "render/scene/route_index.h"

#include <memory>
#include <optional>

class QPainter;

namespace gridwright {

struct Scene;

/// Something that an activity draws by itself, above the routes and below the markers.
class Annotation {
public:
    virtual ~Annotation() = default;

    virtual void draw(QPainter& painter, const Scene& scene, Area visible) const = 0;
};

struct TintedCells {
    Meaning tint;
    std::shared_ptr<const CellMask> cells;
};

/// What lies over a grid without changing it. Cheap to copy.
struct Overlay {
    std::vector<TintedCells> tints; ///< Later ones cover earlier ones.
    std::shared_ptr<const RouteIndex> route;
    std::optional<std::int64_t> routeSteps;     ///< Draws only so many of the route's moves.
    bool routeIsStale = false;                  ///< A newer route is on its way, so this one is drawn faintly.
    int unit = 1;                               ///< The side of the traveller, whose track the route shows.
    std::shared_ptr<const RouteIndex> approach; ///< Drawn dashed.
    std::vector<Position> pins;                 ///< Cells ringed so that they can be found at any zoom.

    std::vector<std::shared_ptr<const Annotation>> annotations;

    std::shared_ptr<const SearchTrace> trace;
    std::optional<std::uint32_t> traceTime; ///< The moment to show; without one the trace is a heat map.
};

Overlay overlayOf(Highlights highlights, const Rules& rules);

} // namespace gridwright
