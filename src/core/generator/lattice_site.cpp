#include "core/generator/lattice_site.h"

#include "core/grid/lattice_board.h"
#include "core/search/states.h"

#include <deque>

namespace gridwright {

namespace {

/// A lattice, and which of its rooms belong to the maze.
struct Site {
    explicit Site(const LatticePlan& plan) : tiling(Tiling::of(plan)), inside(tiling.lattice()->roomsSize()) {}

    const Lattice& lattice() const { return *tiling.lattice(); }
    /// Calls `visit` with each room of the first floor.
    template <typename Visit>
    void forEachGroundRoom(Visit visit) const
    {
        lattice().forEachRoom([&](Position room) {
            if (lattice().floorOf(room) == 0)
                visit(room);
        });
    }
    void addOnEveryFloor(Position room)
    {
        for (; room.row < lattice().roomsSize().height; room.row += lattice().plan().rooms.height)
            inside.insert(room);
    }

    Tiling tiling;
    CellMask inside;
};

/// An exact outline is a stack of centred rows. Each is one step shorter at both sides than the one nearer to the
/// widest.
struct RowStack {
    GridSize size;
    int firstWidestRow = 0;
    int lastWidestRow = 0;
    int firstColumn = 0; ///< Of the widest rows.
};

RowStack rowStackOf(ExactOutline outline, const LatticePlan& plan)
{
    const auto [width, height] = plan.rooms;
    const bool isHexagon = outline == ExactOutline::Hexagon;
    if (plan.kind == LatticeKind::Hex) {
        const int rows = isHexagon ? (std::min(width, height) - 1) | 1 : std::min(width, height);
        const int widest = isHexagon ? rows / 2 : rows - 1;
        return {{rows, rows}, widest, widest};
    }
    // The widest row must begin with a triangle that points up, which may leave the first column unused.
    const int side = std::max(isHexagon ? std::min((width + 1) / 4, height / 2) : std::min((width + 1) / 2, height), 1);
    const int firstColumn = (side - 1) % 2;
    if (isHexagon)
        return {{4 * side - 1 + firstColumn, 2 * side}, side - 1, side, firstColumn};
    return {{2 * side - 1 + firstColumn, side}, side - 1, side - 1, firstColumn};
}

Site siteOfOutline(ExactOutline outline, LatticePlan plan)
{
    constexpr double rounding = 1e-6;
    const RowStack stack = rowStackOf(outline, plan);
    plan.rooms = stack.size;
    Site site(plan);
    const Lattice& lattice = site.lattice();
    const double left = lattice.centreOf({stack.firstWidestRow, stack.firstColumn}).x;
    const double right = lattice.centreOf({stack.firstWidestRow, stack.size.width - 1}).x;
    const double step = plan.kind == LatticeKind::Hex ? lattice.pitch().x / 2 : lattice.pitch().x;
    site.forEachGroundRoom([&](Position room) {
        const double inset =
            step * std::max({stack.firstWidestRow - room.row, room.row - stack.lastWidestRow, 0}) - rounding;
        if (const double x = lattice.centreOf(room).x; x >= left + inset && x <= right - inset)
            site.addOnEveryFloor(room);
    });
    return site;
}

/// Adds the fewest rooms that join each separate piece to the first.
void joinPieces(Site& site)
{
    const Lattice& lattice = site.lattice();
    std::deque<Position> waiting;
    site.forEachGroundRoom([&](Position room) {
        if (waiting.empty() && site.inside.contains(room))
            waiting.push_back(room);
    });
    CellMask isFound(lattice.roomsSize());
    CellTable<Position> cameFrom(lattice.roomsSize());
    if (!waiting.empty()) {
        isFound.insert(waiting.front());
        cameFrom[waiting.front()] = waiting.front();
    }
    // This is a 0-1 breadth-first search: the rooms inside are explored before those outside.
    while (!waiting.empty()) {
        const Position room = waiting.front();
        waiting.pop_front();
        for (Position back = cameFrom[room]; site.inside.contains(room) && !site.inside.contains(back);
             back = cameFrom[back])
            site.addOnEveryFloor(back);
        lattice.forEachExit(room, [&](const Exit& exit) {
            if (!exit.leadsToRoom() || lattice.isStairs(exit.direction) || lattice.isTunnel(exit.direction) ||
                isFound.contains(exit.to))
                return;
            isFound.insert(exit.to);
            cameFrom[exit.to] = room;
            if (site.inside.contains(exit.to))
                waiting.push_front(exit.to);
            else
                waiting.push_back(exit.to);
        });
    }
}

Site siteOfMask(const CellMask& mask, LatticePlan plan)
{
    Area drawn;
    mask.forEach([&drawn](Position at) { drawn = drawn.united(Area::spanning(at, at)); });
    if (drawn.isEmpty())
        return Site(plan);
    const Point pitch = infoOf(plan.kind).makePattern(plan)->pitch();
    const Point size{static_cast<double>(drawn.size().width), static_cast<double>(drawn.size().height)};
    const double scale = std::min(plan.rooms.width * pitch.x / size.x, plan.rooms.height * pitch.y / size.y);
    const auto roomsAlong = [](double length, double step) {
        return std::max(static_cast<int>(std::lround(length / step)), 2);
    };
    plan.rooms = {std::min(roomsAlong(size.x * scale, pitch.x), plan.rooms.width),
                  std::min(roomsAlong(size.y * scale, pitch.y), plan.rooms.height)};

    Site site(plan);
    const Box floor = site.lattice().boxOfFloor(0);
    site.forEachGroundRoom([&](Position room) {
        const Point centre = site.lattice().centreOf(room) - floor.low;
        const Point extent = floor.high - floor.low;
        const Position cell{static_cast<int>(centre.y / extent.y * size.y),
                            static_cast<int>(centre.x / extent.x * size.x)};
        if (mask.contains(drawn.corner() + cell))
            site.addOnEveryFloor(room);
    });
    joinPieces(site);
    return site;
}

} // namespace

LatticePlan usualLatticePlan(LatticeKind kind, int floors)
{
    constexpr GridSize usualDrawing{44, 32};
    constexpr GridSize usualFloor{20, 20};
    LatticePlan plan = latticePlanOfSize({.kind = kind}, floors > 1 ? usualFloor : usualDrawing);
    plan.floors = floors;
    return plan;
}

LatticePlan latticePlanOfSize(LatticePlan plan, GridSize drawn)
{
    if (infoOf(plan.kind).isSizedByRings) {
        plan.rooms = LatticePlan::ofRings(std::max(std::min(drawn.width, drawn.height) / 4, 2)).rooms;
        return plan;
    }
    // The floors lie side by side, so they share the drawing.
    const double floorsAcross = std::sqrt(std::max(plan.floors, 1));
    const Point pitch = infoOf(plan.kind).makePattern(plan)->pitch();
    const auto roomsAlong = [floorsAcross](int cells, double step) {
        return std::max(static_cast<int>(cells / 2.0 / step / floorsAcross), 2);
    };
    plan.rooms = {roomsAlong(drawn.width, pitch.x), roomsAlong(drawn.height, pitch.y)};
    return plan;
}

EndPlacement usualEndsOf(LatticeKind kind)
{
    return infoOf(kind).isSizedByRings ? EndPlacement::Centre : EndPlacement::Corners;
}

Expected<Board, GenerateError> latticeSiteOf(const GenerateOptions& options)
{
    using enum GenerateError::Kind;
    const LatticePlan& plan = options.lattice.value();
    const LatticeKindInfo& info = infoOf(plan.kind);
    if (options.through)
        return GenerateError{LineOnLattice};
    if ((options.mask || options.outline) && !info.takesShapes)
        return GenerateError{TakesNoShape};
    if (plan.floors > 1 && !info.takesFloors)
        return GenerateError{TakesNoFloors};
    // A single column of triangles falls apart.
    const int leastWidth = plan.kind == LatticeKind::Triangle ? 2 : 1;
    if (plan.rooms.width < leastWidth || plan.rooms.cells() < 2 || plan.floors < 1)
        return GenerateError{TooFewRooms};
    if (!Lattice::isAllowed(plan))
        return GenerateError{TooManyRooms};

    const bool hasExactOutline =
        options.outline && (plan.kind == LatticeKind::Hex || plan.kind == LatticeKind::Triangle);
    if (!hasExactOutline && !options.mask)
        return closedLatticeBoard(Tiling::of(plan));
    const Site site = hasExactOutline ? siteOfOutline(*options.outline, plan) : siteOfMask(*options.mask, plan);
    if (site.inside.count() < 2 * std::int64_t{plan.floors})
        return GenerateError{site.inside.count() == 0 ? ShapeTooSmall : TooFewRooms};
    return closedLatticeBoard(site.tiling, &site.inside);
}

} // namespace gridwright
