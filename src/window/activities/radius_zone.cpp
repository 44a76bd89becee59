#include "window/activities/radius_zone.h"

#include "core/rules/clearance.h"

#include <algorithm>

namespace gridwright {

RadiusZoneActivity::RadiusZoneActivity(GridDocument& document) : LiveActivity(document)
{
    connect(&document, &GridDocument::boardChanged, this, &RadiusZoneActivity::followRules);
}

void RadiusZoneActivity::followRules()
{
    if (document().rules().radius < 1 || document().board().tiling.lattice())
        clear();
    else if (!isOn())
        start(cellsBlockedByRadius);
}

void RadiusZoneActivity::drawOver(Overlay& overlay) const
{
    // A route brings the zone with it, and the colours of a search would be hidden by it.
    if (value() && !overlay.trace && std::ranges::count(overlay.tints, Meaning::NearWall, &TintedCells::tint) == 0)
        overlay.tints.insert(overlay.tints.begin(), {Meaning::NearWall, value()});
}

} // namespace gridwright
