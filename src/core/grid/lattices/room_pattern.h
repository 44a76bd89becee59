#pragma once

#include "core/base/enum_set.h"
#include "core/grid/direction.h"
#include "core/grid/lattice_plan.h"
#include "core/grid/plane.h"
#include "core/grid/shapes.h"

#include <memory>

namespace gridwright {

using DirectionSet = EnumSet<Direction>;

/// A list of up to eight values that needs no allocation.
template <typename Value>
class ShortList {
public:
    ShortList() = default;
    ShortList(std::initializer_list<Value> values)
    {
        for (const Value& value : values)
            add(value);
    }

    void add(const Value& value) { m_values[m_size++] = value; }
    std::size_t size() const { return m_size; }
    const Value& operator[](std::size_t index) const { return m_values[index]; }
    const Value* begin() const { return m_values.data(); }
    const Value* end() const { return m_values.data() + m_size; }

private:
    std::array<Value, 8> m_values{};
    std::uint32_t m_size = 0;
};

/// One side of a room.
struct Side {
    Position room;
    Direction direction = Direction::Up;

    bool operator==(const Side&) const = default;
};

/// The passages of one orientation, which lie together in the grid and in a file. The passage between two rooms
/// belongs to the later of them in reading order, or to the one that has it on its left.
struct PassageBlock {
    std::string_view name; ///< Its heading in a file.
    DirectionSet directions;
    int extraRows = 0; ///< It is 1 if the bottom border has such passages.
    Position shift;    ///< From a room to its passage within the block.
};

/// The rooms of one floor of a lattice: how they are joined, and where they lie. Neighbours are about 1 apart.
///
/// A Direction only names a side here. The one rule is that the opposite direction leads back:
/// neighbour(neighbour(a, d), opposite(d)) == a. At the border, the neighbour is the place where the next
/// room would be.
class RoomPattern {
public:
    explicit RoomPattern(GridSize size) : m_size(size) {}
    virtual ~RoomPattern() = default;

    int rows() const { return m_size.height; }
    virtual int roomsInRow(int /*row*/) const { return m_size.width; }
    bool isRoom(Position at) const
    {
        return at.row >= 0 && at.row < rows() && at.column >= 0 && at.column < roomsInRow(at.row);
    }

    /// In clockwise order, with any tunnels last.
    virtual ShortList<Direction> sidesOf(Position room) const = 0;
    virtual Position neighbour(Position room, Direction side) const = 0;
    /// Whether rooms that are two columns apart have their neighbours at the same offsets. The first two and the last
    /// two rooms of the row may differ all the same.
    virtual bool repeatsAlong(int /*row*/) const { return true; }
    virtual std::vector<PassageBlock> passageBlocks() const = 0;
    /// A direction that no room uses, and neither its opposite. It leads upstairs.
    virtual Direction spareDirection() const { return Direction::UpRight; }
    /// No route between the two rooms has fewer steps than this.
    virtual double leastSteps(Position from, Position to) const = 0;
    /// What a list of moves calls the step. It is empty if the direction's compass point says it.
    virtual std::string_view moveName(Side /*side*/) const { return {}; }

    /// The sides that lead under another room.
    virtual DirectionSet tunnels() const { return {}; }
    /// The sides whose passages must be walls while this one is open.
    virtual ShortList<Side> rivalsOf(Side /*side*/) const { return {}; }

    /// The width and the height of the floor.
    virtual Point extent() const = 0;
    /// How far the columns and the rows are apart. A rectangle of this size about each centre leaves no gaps.
    virtual Point pitch() const = 0;
    virtual Point centreOf(Position room) const = 0;
    /// The border between the room and its neighbour, running clockwise round the room.
    virtual Curve edgeOf(Side side) const = 0;
    /// Returns at least the rooms that touch the box.
    virtual Shape roomsIn(Box box) const;
    /// The room that holds the point, or else the nearest one.
    virtual Position roomAt(Point point) const;

    /// Adds the closed line round the room's floor.
    virtual void addOutline(Position room, DirectionSet open, std::vector<Curve>& curves) const;
    /// Adds the room's walls. The neighbours on the `shared` sides add the edges there themselves.
    virtual void addWalls(Position room, DirectionSet open, DirectionSet shared, std::vector<Curve>& curves) const;
    /// The point from which a route leaves by that side. It then runs straight to the neighbour's point.
    virtual Point routePointOf(Side side) const { return centreOf(side.room); }
    /// A route's way between two of these points in one room, or between one of them and the centre.
    virtual Curve wayWithin(Position /*room*/, Point from, Point to) const { return {from, to}; }

protected:
    GridSize size() const { return m_size; }

private:
    GridSize m_size;
};

} // namespace gridwright
