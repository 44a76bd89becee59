#pragma once

#include "core/grid/lattices/room_pattern.h"

namespace gridwright {

/// A way out of a room.
struct Exit {
    Direction direction = Direction::Up;
    Position to;      ///< The neighbour. At the border it has a negative row.
    Position passage; ///< The cell that opens or closes this side, if the lattice has passages.

    bool leadsToRoom() const { return to.row >= 0; }
};

/// The geometry of a maze that is not one floor of squares: which cells of its grid are rooms, how they are joined,
/// and where they are drawn. It is immutable, and knows nothing of what the cells hold.
///
/// The rooms are the first rows of the grid, floor after floor, so a room's Position is its row and column as the user
/// counts them. A move goes from room to room. If the lattice has passages, they follow below the rooms in blocks, one
/// for each orientation and floor. A move is then allowed only if its passage is no wall. All other cells are unused,
/// and hold the symbol for the outside.
class Lattice {
public:
    /// Some rows of the grid that hold the rooms of one floor, or one kind of its passages.
    struct Block {
        std::string_view name;
        int floor = 0;
        int firstRow = 0;
        int rows = 0;
    };

    /// Whether the plan is possible, and within the limits of grid_limits.h. It takes no time for any size.
    static bool isAllowed(const LatticePlan& plan);
    /// The plan must be allowed.
    explicit Lattice(const LatticePlan& plan);

    const LatticePlan& plan() const { return m_plan; }
    bool hasPassages() const { return m_plan.hasPassages; }
    GridSize gridSize() const { return m_gridSize; }
    /// From top to bottom.
    const std::vector<Block>& blocks() const { return m_blocks; }

    // Rooms.

    /// The part of the grid that holds the rooms.
    GridSize roomsSize() const { return m_roomsSize; }
    std::int64_t roomCount() const { return m_roomCount; }
    int roomsInRow(int row) const { return m_rows[row].rooms; }
    bool isRoom(Position at) const { return m_roomsSize.contains(at) && at.column < roomsInRow(at.row); }
    int floorOf(Position room) const { return m_rows[room.row].floor; }
    /// Returns a room itself, a room beside a passage, or else the room nearest in the grid.
    Position roomNear(Position at) const;
    /// Calls `visit` with each room, in reading order.
    template <typename Visit>
    void forEachRoom(Visit visit) const
    {
        for (Position room; room.row < m_roomsSize.height; ++room.row) {
            for (room.column = 0; room.column < roomsInRow(room.row); ++room.column)
                visit(room);
        }
    }

    // Sides.

    /// Calls `visit` with each Exit of the room: clockwise, and then tunnels and stairs.
    template <typename Visit>
    void forEachExit(Position room, Visit visit) const
    {
        const Row& row = m_rows[room.row];
        if (room.column < rowMargin || room.column >= row.repeatsUntil) {
            for (const Exit& exit : computeExits(room))
                visit(exit);
            return;
        }
        const Position shift{0, room.column};
        for (const Exit& exit : row.exitsAtColumnZero[room.column & 1])
            visit(Exit{exit.direction, exit.to + shift, exit.passage + shift});
    }
    /// Returns nothing if the room has no such side.
    std::optional<Exit> exitOf(Side side) const;
    /// Returns the exit of one room that leads to the other, if they are neighbours.
    std::optional<Exit> exitBetween(Position from, Position to) const;
    /// Returns a side that has this cell as its passage, or nothing if the cell is no passage.
    std::optional<Side> sideOfPassage(Position cell) const;
    Direction upstairs() const { return m_upstairs; }
    bool isStairs(Direction direction) const { return m_stairs.has(direction); }
    bool isTunnel(Direction direction) const { return m_tunnels.has(direction); }
    /// The passages that must be walls while this side is open.
    ShortList<Position> rivalsOf(Side side) const;
    /// No route between the two rooms has fewer steps than this.
    double leastSteps(Position from, Position to) const;
    /// What a list of moves calls the step. It is empty if the direction's compass point says it.
    std::string_view moveName(Side side) const;

    // The drawing, in which neighbours are about 1 apart and the floors lie side by side. RoomPattern explains the
    // functions of the same name.

    Point extent() const { return m_extent; }
    Point pitch() const { return m_pattern->pitch(); }
    Box boxOfFloor(int floor) const { return {m_floorOrigins[floor], m_floorOrigins[floor] + m_pattern->extent()}; }
    /// The height of the strip above each floor that is kept free for its number.
    double captionHeight() const { return m_captionHeight; }
    Point centreOf(Position room) const { return m_pattern->centreOf(onFloor(room)) + originOf(room); }
    /// For stairs, this is a short line where their sign is.
    Curve edgeOf(Side side) const;
    Shape roomsIn(Box box) const;
    Position roomAt(Point point) const;
    /// These two replace what `curves` held.
    void outlineOf(Position room, DirectionSet open, std::vector<Curve>& curves) const;
    void wallsOf(Position room, DirectionSet open, DirectionSet shared, std::vector<Curve>& curves) const;
    Point routePointOf(Side side) const;
    Curve wayWithin(Position room, Point from, Point to) const;
    /// A vector of length 1 that points from the room through that side. It is zero for stairs.
    Point headingOf(Side side) const;

private:
    static constexpr int rowMargin = 2;

    /// What is known about a row of rooms. Most rooms get their exits from here, which is far quicker than asking the
    /// pattern.
    struct Row {
        int rooms = 0;
        int floor = 0;
        int repeatsUntil = 0; ///< The columns from rowMargin up to this one have the exits below.
        std::array<ShortList<Exit>, 2> exitsAtColumnZero; ///< For even and for odd columns.
    };

    void addBlocks();
    void placeFloors();
    void prepareRows();
    ShortList<Exit> computeExits(Position room) const;
    Position onFloor(Position room) const { return {room.row - floorOf(room) * m_plan.rooms.height, room.column}; }
    Point originOf(Position room) const { return m_floorOrigins[floorOf(room)]; }
    Position passageCell(std::size_t block, int floor, Position owner) const;
    void moveToFloorOf(Position room, std::vector<Curve>& curves) const;

    LatticePlan m_plan;
    std::unique_ptr<const RoomPattern> m_pattern;
    std::vector<PassageBlock> m_passageBlocks;
    std::array<std::size_t, 8> m_passageBlockOf{}; ///< By Direction.
    Direction m_upstairs;
    DirectionSet m_stairs;
    DirectionSet m_tunnels;
    GridSize m_roomsSize;
    GridSize m_gridSize;
    std::int64_t m_roomCount = 0;
    std::vector<Block> m_blocks;
    std::vector<Row> m_rows;
    std::vector<Point> m_floorOrigins;
    double m_captionHeight = 0;
    Point m_extent;
};

} // namespace gridwright
