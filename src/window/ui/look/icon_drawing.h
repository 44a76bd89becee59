#pragma once

#include <QByteArray>
#include <QColor>
#include <QImage>

namespace gridwright {

/// Draws one of resources/icons/*.svg, so that the window does not need Qt SVG. It knows only what those files use:
/// `g`, `path`, `rect`, `circle` and `ellipse`, with plain colours and solid, round lines, and no transforms. tst_icons
/// compares every icon with Qt SVG's picture of it.
QImage drawIcon(const QByteArray& svg, QSize size, const QColor& currentColour);

} // namespace gridwright
