#pragma once

#include "window/activities/activity.h"

namespace gridwright {

/// Colours the floor that the rules' radius blocks. It is on whenever there is a radius, so that the zone can be seen
/// before the ends are placed.
class RadiusZoneActivity : public LiveActivity<CellMask> {
public:
    explicit RadiusZoneActivity(GridDocument& document);

    void drawOver(Overlay& overlay) const override;
    bool dismiss() override { return false; }

private:
    void followRules();
};

} // namespace gridwright
