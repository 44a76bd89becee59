#pragma once

#include "io/formats/picture/picture.h"
#include "render/scene/overlay.h"
#include "render/scene/theme.h"

#include <QPolygonF>

namespace gridwright {

/// If the cells are the pixels of a picture, replaces the overlay's route with a line along the middle of the
/// corridors. Otherwise returns the overlay unchanged. `picture` may be null.
Overlay withCentredRoute(Overlay overlay, const Board& board, const Picture* picture);

/// Draws a route with a white outline, so that it is visible on any photo.
void drawRimmedLine(QPainter& painter, const QPolygonF& line, double width, const Theme& theme);

} // namespace gridwright
