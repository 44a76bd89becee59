#pragma once

#include "core/grid/legend.h"

namespace gridwright {

/// Says how a board's cells are interpreted: either as equal squares, or as rooms at odd rows and columns with thin
/// walls and posts between them. All differences between the two are handled here.
class Tiling {
public:
    Tiling() = default;
    static Tiling rooms() { return Tiling(2); }

    /// The distance between two neighbouring places: 1, or 2 for rooms.
    int pitch() const { return m_pitch; }
    bool isRooms() const { return m_pitch == 2; }

    /// Whether a traveller can stand on the cell. With rooms, that is true only for a room.
    bool isPlace(Position at) const { return !isRooms() || (at.row & at.column & 1) != 0; }
    /// Returns the cell itself if it is a place, and otherwise a room next to it.
    Position nearestPlace(Position at, GridSize size) const
    {
        return isRooms() ? Position{std::min(at.row | 1, size.height - 2), std::min(at.column | 1, size.width - 2)}
                         : at;
    }
    /// Whether the cell may have that role. With rooms, a post must block, a room cannot be a wall, and ends must be in
    /// rooms.
    bool canHold(Position at, Role role) const
    {
        if (!isRooms())
            return true;
        if (((at.row | at.column) & 1) == 0)
            return isBlocking(role);
        return isPlace(at) ? role != Role::Wall : role != Role::Start && role != Role::End;
    }

    /// With rooms, extends the area to the posts around it.
    Area wholeArea(Area area) const
    {
        return isRooms() ? Area{area.top & ~1, area.left & ~1, area.bottom | 1, area.right | 1} : area;
    }
    /// With rooms, rounds the corner of an area up and to the left, to a post.
    Position wholeCorner(Position at) const { return isRooms() ? Position{at.row & ~1, at.column & ~1} : at; }

    int leastSide() const { return 2 * m_pitch - 1; }
    /// Rounds the length of a side up to a valid one.
    int wholeSide(int length) const { return isRooms() ? length | 1 : length; }

    bool operator==(const Tiling&) const = default;

private:
    explicit Tiling(int pitch) : m_pitch(pitch) {}

    int m_pitch = 1;
};

} // namespace gridwright
