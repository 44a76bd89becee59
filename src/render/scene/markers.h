#pragma once

#include "render/scene/scene.h"

namespace gridwright {

/// Draws a disc with an arrow for a start, or a square with a flag for an end. It is hollow if the end was only
/// guessed.
void drawEndMarker(QPainter& painter, const QRectF& rect, Role role, bool guessed, const Theme& theme);

/// Draws the starts, the ends and the pins, each large enough to find at any zoom.
void drawMarkers(QPainter& painter, const Scene& scene, Area visible);

/// The square that an end's marker takes up.
QRectF endMarkerRect(const CellLayout& layout, Position at, double pixelRatio = 1);

} // namespace gridwright
