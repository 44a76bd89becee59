#pragma once

#include <QImage>

namespace gridwright {

/// Renders an SVG at its own size, or at twice, four times and so on that size until its thinnest lines are solid.
QImage renderSvg(const QByteArray& file, QSize ownSize);

} // namespace gridwright
