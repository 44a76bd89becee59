#pragma once

#include "core/grid/geometry.h"
#include "core/grid/legend.h"
#include "core/grid/plane.h"

#include <memory>
#include <optional>
#include <vector>

namespace gridwright {

/// The symbol for space that the robot has not seen, and its colour.
inline constexpr char unknownSymbol = '?';
inline constexpr std::uint32_t unknownColour = 0xa9b1bd;

/// The symbol of unknown space, as a robot's map is read: it blocks routes.
Symbol unknownSpace();

/// Where a robot's map lies in the world. World coordinates are metres. Without a yaw, x runs to the right and y up.
struct MapScale {
    double metres = 0; ///< The side of a cell.
    Point origin;      ///< The position of the map's bottom left corner.
    double yaw = 0;    ///< The map is turned about its origin by this angle, anticlockwise and in radians.

    double cellsIn(double length) const;
    /// Returns the position of a point that is given in cells from the grid's top left corner, with y running down.
    Point worldOfPoint(Point point, GridSize size) const;
    /// Returns the position of the cell's centre.
    Point worldOf(Position at, GridSize size) const { return worldOfPoint({at.column + 0.5, at.row + 0.5}, size); }
    /// Returns the cell that holds a position, or nothing if the position is outside the map.
    std::optional<Position> cellAt(Point world, GridSize size) const;
    bool operator==(const MapScale&) const = default;
};

/// Says which line of a map's image each row and each column of its grid came from.
struct ImageLines {
    /// Stands for a row or a column that was added.
    static constexpr int added = -1;

    std::vector<int> ofRows;
    std::vector<int> ofColumns;
    bool isTransposed = false; ///< The rows of the grid came from the columns of the image.

    /// The lines of an image of that size, each in its own place.
    static ImageLines unmoved(GridSize size);
    /// Returns the pixel that a cell came from, or nothing if the cell was added.
    std::optional<Position> pixelOf(Position at) const;
    bool operator==(const ImageLines&) const = default;
};

/// Ties the grid of a robot's map to the world and to its image. Every function that crops, splices or turns a board
/// keeps it up to date. It is empty for any other grid, though such a grid may be given a scale to be saved with. It is
/// cheap to copy.
class MapPlacement {
public:
    MapPlacement() = default;
    MapPlacement(std::optional<MapScale> itsScale, ImageLines itsLines);

    bool isEmpty() const { return !m_lines; }
    /// It is not set for an image that was opened without its YAML file and does not say what its scale is.
    const std::optional<MapScale>& scale() const { return m_scale; }
    void setScale(const MapScale& newScale) { m_scale = newScale; }
    /// The placement must not be empty.
    const ImageLines& lines() const { return *m_lines; }

    bool hasSameLines(const MapPlacement& other) const;
    bool operator==(const MapPlacement& other) const { return m_scale == other.m_scale && hasSameLines(other); }

private:
    std::optional<MapScale> m_scale;
    std::shared_ptr<const ImageLines> m_lines;
};

} // namespace gridwright
