#pragma once

#include "render/scene/scene.h"

namespace gridwright {

/// A disc with an arrow for a start, a square with a flag for an end; hollow where the end was only guessed.
void drawEndMarker(QPainter& painter, const QRectF& rect, Role role, bool guessed, const Theme& theme);

/// The starts, the ends and the pins, each large enough to find at any zoom.
void drawMarkers(QPainter& painter, const Scene& scene, Area visible);

/// The square that an end's marker takes up.
QRectF endMarkerRect(const CellLayout& layout, Position at, double pixelRatio = 1);

} // namespace gridwright
