#pragma once

#include "core/grid/map_placement.h"

#include <QString>

#include <optional>

// Positions on a robot's map, as people type them: "1.5,-2", "(1.5, -2)", "x: 1.5 y: -2", or with decimal commas "1,5
// -2".

namespace gridwright {

std::optional<Point> worldPointOf(const QString& text);

/// Returns the scale with the origin that the text gives as x and y, or as x, y and the yaw.
std::optional<MapScale> withOrigin(MapScale scale, const QString& text);

/// The side of a cell that most mapping programs use, in metres.
inline constexpr double usualMapMetres = 0.05;
inline constexpr double leastMapMetres = 1e-6;
inline constexpr double mostMapMetres = 1e6;

} // namespace gridwright
