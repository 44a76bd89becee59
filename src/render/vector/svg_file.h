#pragma once

#include "render/vector/vector_canvas.h"

#include <QByteArray>
#include <QSizeF>

#include <functional>

namespace gridwright {

/// Returns an SVG of all that `draw` draws on the canvas, which has the size `units`. The canvas takes solid colours
/// and text, and transformations that do not distort. It takes no images and no clipping.
QByteArray svgFile(QSizeF units, QSizeF millimetres, const std::function<void(VectorCanvas&)>& draw);

} // namespace gridwright
