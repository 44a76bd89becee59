#include "window/ui/grid/tools/lattice_keys.h"

#include <QKeyEvent>

namespace gridwright {

namespace {

std::optional<Point> headingOfKey(int key)
{
    switch (key) {
    case Qt::Key_Up: return Point{0, -1};
    case Qt::Key_Down: return Point{0, 1};
    case Qt::Key_Left: return Point{-1, 0};
    case Qt::Key_Right: return Point{1, 0};
    case Qt::Key_Home: return Point{-1, -1};
    case Qt::Key_PageUp: return Point{1, -1};
    case Qt::Key_End: return Point{-1, 1};
    case Qt::Key_PageDown: return Point{1, 1};
    default: return std::nullopt;
    }
}

} // namespace

bool isPointingKey(const QKeyEvent& event)
{
    return headingOfKey(event.key()).has_value();
}

std::optional<Exit> exitOfKey(const Lattice& lattice, Position room, const QKeyEvent& event,
                              const std::function<bool(const Exit&)>& isUsable)
{
    const std::optional<Point> heading = headingOfKey(event.key());
    if (!heading)
        return std::nullopt;
    if (!event.modifiers().testFlag(Qt::AltModifier))
        return exitTowards(lattice, room, *heading, isUsable);
    const Direction stairs = heading->y < 0 ? lattice.upstairs() : opposite(lattice.upstairs());
    const std::optional<Exit> exit =
        heading->x == 0 && lattice.isStairs(stairs) ? lattice.exitOf({room, stairs}) : std::nullopt;
    return exit && isUsable(*exit) ? exit : std::nullopt;
}

} // namespace gridwright
