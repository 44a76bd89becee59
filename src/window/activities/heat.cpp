#include "window/activities/heat.h"

#include "render/scene/lessons.h"
#include "window/document/grid/grid_words.h"

namespace gridwright {

HeatActivity::HeatActivity(GridDocument& document) : LiveActivity(document)
{
    connect(this, &Activity::finished, this, [this, &document] {
        if (!value() || *value())
            return;
        const QString reason = describe(value()->error(), document);
        clear();
        emit document.refused(reason);
    });
}

void HeatActivity::show()
{
    start([](const Puzzle& puzzle, const Control& control) { return distancesFromStart(puzzle, control); });
}

void HeatActivity::drawOver(Overlay& overlay) const
{
    if (!value() || !*value())
        return;
    overlay.trace = {value(), &**value()};
    overlay.annotations.push_back(distanceAnnotation());
    std::erase_if(overlay.tints, [](const TintedCells& cells) { return cells.tint != Meaning::InTheWay; });
}

} // namespace gridwright
