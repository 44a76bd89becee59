#pragma once

#include "window/activities/activity.h"

namespace gridwright {

/// Colours each cell by what it costs to reach it.
class HeatActivity : public LiveActivity<Expected<SearchTrace, JobError>> {
public:
    explicit HeatActivity(GridDocument& document);

    void show();
    void drawOver(Overlay& overlay) const override;
};

} // namespace gridwright
