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
    /// Whether it draws a figure in the middle of that cell, which other signs must leave free.
    virtual bool standsIn(Position /*at*/) const { return false; }
};

struct TintedCells {
    Meaning tint;
    std::shared_ptr<const CellMask> cells;
};

/// Everything that is drawn over a grid without changing it. It is cheap to copy.
struct Overlay {
    std::vector<TintedCells> tints; ///< Later ones cover earlier ones.
    std::shared_ptr<const RouteIndex> route;
    std::optional<std::int64_t> routeSteps; ///< If set, only this many of the route's moves are drawn.
    bool routeIsStale = false; ///< Whether a newer route is being computed. This one is then drawn faintly.
    int unit = 1;              ///< The size of the traveller in cells. The route shows the strip that it covers.
    std::shared_ptr<const RouteIndex> approach; ///< A second route, which is drawn dashed.
    std::vector<Position> pins;                 ///< Cells that get a ring, so that they can be found at any zoom.

    std::vector<std::shared_ptr<const Annotation>> annotations;

    std::shared_ptr<const SearchTrace> trace;
    /// The moment to show. If it is not set, the trace is shown as a heat map.
    std::optional<std::uint32_t> traceTime;
    bool isCarving = false; ///< As in Recording.

    /// Whether a generator that is being watched has yet to open the cell.
    bool isUncarved(Position at) const { return isCarving && trace->at(at).discovered > traceTime; }
};

Overlay overlayOf(Highlights highlights, const Rules& rules);

} // namespace gridwright
