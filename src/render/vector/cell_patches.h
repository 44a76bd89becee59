#pragma once

#include "render/scene/scene.h"

#include <QPainterPath>

#include <map>
#include <optional>

namespace gridwright {

/// The squares that differ in colour from the usual floor or wall, as one path of rectangles for each colour. Merging
/// runs of cells keeps files small and avoids seams.
class CellPatches {
public:
    /// Returns nothing if that would take more than `mostRectangles`.
    static std::optional<CellPatches> of(const Scene& scene, std::int64_t mostRectangles);

    void drawFloor(QPainter& painter) const;
    /// They go on top of the WallShapes.
    void drawColouredWalls(QPainter& painter) const;

private:
    using PathsByColour = std::map<QRgb, QPainterPath>;

    PathsByColour m_floor;
    PathsByColour m_walls;
};

} // namespace gridwright
