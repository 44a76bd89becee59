#pragma once

#include "io/formats/picture/picture.h"
#include "render/scene/overlay.h"
#include "render/scene/theme.h"

#include <QPolygonF>

namespace gridwright {

/// Where the cells are a picture's pixels, the overlay with a line down the middle of the corridors in the place of
/// its route. Any other stays as it is. `picture` may be null.
Overlay withCentredRoute(Overlay overlay, const Board& board, const Picture* picture);

/// A route with a light rim, which shows on any photo.
void drawRimmedLine(QPainter& painter, const QPolygonF& line, double width, const Theme& theme);

} // namespace gridwright
