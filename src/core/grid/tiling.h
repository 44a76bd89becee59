#pragma once

#include "core/grid/legend.h"

namespace gridwright {

/// How a board's cells make up its ground: each by itself, or as rooms at odd rows and columns with thin walls and
/// posts between them. What differs between the two is answered here.
class Tiling {
public:
    Tiling() = default;
    static Tiling rooms() { return Tiling(2); }

    /// How many cells lie from one place to stand to the next: 1, or 2 among rooms.
    int pitch() const { return m_pitch; }
    bool isRooms() const { return m_pitch == 2; }

    /// Whether one can stand there, as opposed to passing between rooms.
    bool isPlace(Position at) const { return !isRooms() || (at.row & at.column & 1) != 0; }
    /// The cell itself, or else the room behind a door or a post.
    Position nearestPlace(Position at, GridSize size) const
    {
        return isRooms() ? Position{std::min(at.row | 1, size.height - 2), std::min(at.column | 1, size.width - 2)}
                         : at;
    }
    /// Posts stay walls, rooms stay open, and ends lie in rooms.
    bool canHold(Position at, Role role) const
    {
        if (!isRooms())
            return true;
        if (((at.row | at.column) & 1) == 0)
            return isBlocking(role);
        return isPlace(at) ? role != Role::Wall : role != Role::Start && role != Role::End;
    }

    /// Among rooms, the area out to the posts around it.
    Area wholeArea(Area area) const
    {
        return isRooms() ? Area{area.top & ~1, area.left & ~1, area.bottom | 1, area.right | 1} : area;
    }
    /// Where an area may begin that is to begin near this cell.
    Position wholeCorner(Position at) const { return isRooms() ? Position{at.row & ~1, at.column & ~1} : at; }

    int leastSide() const { return 2 * m_pitch - 1; }
    /// The next length that a side can have.
    int wholeSide(int length) const { return isRooms() ? length | 1 : length; }

    bool operator==(const Tiling&) const = default;

private:
    explicit Tiling(int pitch) : m_pitch(pitch) {}

    int m_pitch = 1;
};

} // namespace gridwright
