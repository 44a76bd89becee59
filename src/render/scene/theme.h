#pragma once

#include "render/print_style.h"
#include "render/scene/overlay.h"

#include <QColor>

namespace gridwright {

/// The colours of a grid.
struct Theme {
    QRgb canvas;
    QRgb floor;
    QRgb wall;
    QRgb gridLine;
    QRgb text;
    QRgb costly; ///< The floor at the highest cost.
    QRgb missing;
    QRgb route;
    QRgb start;
    QRgb end;
    QRgb pin;
    QRgb visited;
    QRgb frontier;

    Theme styled(const PrintStyle& style) const;
    bool hasHues() const { return start != end; }

    static Theme light();
    static Theme dark();
    static Theme blackAndWhite();
};

QRgb tintColour(Meaning tint);

/// Returns the colour of a heat map at `share` of the distance from the start to the farthest cell. It gets steadily
/// darker.
QRgb heatColour(double share);

/// Blends two colours. A weight of 0 gives `from`, and 256 gives `to`.
constexpr QRgb mixed(QRgb from, QRgb to, unsigned weight)
{
    const unsigned redBlue = ((from & 0xff00ffU) * (256 - weight) + (to & 0xff00ffU) * weight) >> 8;
    const unsigned green = ((from & 0xff00U) * (256 - weight) + (to & 0xff00U) * weight) >> 8;
    return 0xff000000U | (redBlue & 0xff00ffU) | (green & 0xff00U);
}

} // namespace gridwright
