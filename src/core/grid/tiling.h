#pragma once

#include "core/grid/lattice_plan.h"
#include "core/grid/legend.h"

namespace gridwright {

class Lattice;

/// Says how a board's cells are interpreted: as equal squares, as square rooms at odd rows and columns with thin walls
/// and posts between them, or as a Lattice.
class Tiling {
public:
    Tiling() = default;
    static Tiling rooms() { return Tiling(2); }
    /// The plan must be one that Lattice::isAllowed().
    static Tiling of(const LatticePlan& plan);

    /// The distance between two neighbouring places: 1, or 2 for square rooms.
    int pitch() const { return m_pitch; }
    bool isRooms() const { return m_pitch == 2; }
    /// It is null for one floor of squares.
    const Lattice* lattice() const { return m_lattice.get(); }
    /// Whether there is a lattice, and it has passages. The grid is then no picture of the maze.
    bool hasLatticePassages() const;
    /// How many floors lie one below the other in a plain grid. It is 1 for a lattice with passages.
    int plainFloors() const;
    /// The size of a drawing of that grid, in cells. Where walls are thin, a room with its wall counts as two.
    GridSize drawnSize(GridSize grid) const;

    /// Whether a traveller can stand on the cell. Among rooms, that is true only for a room.
    bool isPlace(Position at) const
    {
        return m_lattice ? isRoomOfLattice(at) : !isRooms() || (at.row & at.column & 1) != 0;
    }
    /// Returns the cell itself if it is a place, and otherwise a room next to it.
    Position nearestPlace(Position at, GridSize size) const;
    /// Whether the cell may have that role. Among rooms, a post must block, a room cannot be a wall, and ends must be
    /// in rooms.
    bool canHold(Position at, Role role) const
    {
        if (!isRooms())
            return !m_lattice || canHoldInLattice(at, role);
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

    bool operator==(const Tiling& other) const;

private:
    explicit Tiling(int pitch) : m_pitch(pitch) {}

    bool isRoomOfLattice(Position at) const;
    bool canHoldInLattice(Position at, Role role) const;

    int m_pitch = 1;
    std::shared_ptr<const Lattice> m_lattice;
};

} // namespace gridwright
