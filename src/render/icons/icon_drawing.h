#pragma once

#include <QByteArray>
#include <QColor>
#include <QImage>

class QPainter;

namespace gridwright {

/// Draws one of resources/icons/*.svg, so that the window does not need Qt SVG. It knows only what those files use:
/// `g`, `path`, `rect`, `circle` and `ellipse`, with plain colours and solid, round lines, and no transform but
/// `rotate`. tst_icons compares every icon with Qt SVG's picture of it.
QImage drawIcon(const QByteArray& svg, QSize size, const QColor& currentColour);
/// The same as shapes, within `rect`.
void drawIcon(QPainter& painter, const QRectF& rect, const QByteArray& svg, const QColor& currentColour);

} // namespace gridwright
