#include "core/generator/variation.h"

#include "core/analysis/route_measures.h"
#include "core/generator/lattice_maze.h"
#include "core/grid/lattice_board.h"

namespace gridwright {

namespace {

/// A wall that leads out of the maze if it is opened.
struct OuterWall {
    Position wall;
    Position end; ///< The cell that becomes the start or the end: a room on a lattice, and otherwise the wall itself.
    Point centre; ///< Of the room behind it, with neighbouring rooms 1 apart.
};

Point pointOfStep(Position step)
{
    return {static_cast<double>(step.column), static_cast<double>(step.row)};
}

bool isBeyondOutline(const Board& board, Position at)
{
    return !board.grid.contains(at) || board.isOutside(at);
}

/// Calls `visit` with each room of a lattice and each of its exits that lies in the outer wall.
template <typename Visit>
void forEachOuterExit(const Board& board, Visit visit)
{
    const Lattice& lattice = *board.tiling.lattice();
    lattice.forEachRoom([&](Position room) {
        lattice.forEachExit(room, [&](const Exit& exit) {
            if (!board.isOutside(room) && !leadsInside(board, exit) && !lattice.isTunnel(exit.direction) &&
                !lattice.isStairs(exit.direction))
                visit(room, exit);
        });
    });
}

std::vector<OuterWall> outerWallsFacing(const Board& board, Direction side)
{
    const Position step = offsetOf(side);
    std::vector<OuterWall> walls;
    if (const Lattice* const lattice = board.tiling.lattice()) {
        // The slanting sides of hexagons and triangles count too.
        constexpr double leastCosine = 0.4;
        forEachOuterExit(board, [&](Position room, const Exit& exit) {
            if (dotProduct(lattice->headingOf({room, exit.direction}), pointOfStep(step)) > leastCosine)
                walls.push_back({exit.passage, room, lattice->centreOf(room)});
        });
        return walls;
    }
    for (Position room{1, 1}; room.row < board.grid.rows(); room.row += 2) {
        for (room.column = 1; room.column < board.grid.columns(); room.column += 2) {
            if (!board.isWall(room) && isBeyondOutline(board, room + step + step))
                walls.push_back({room + step, room + step, pointOfStep(room) * 0.5});
        }
    }
    return walls;
}

/// Of the walls that lie farthest out on that side, it returns the one nearest to the spot.
OuterWall outerWallAt(const Board& board, BorderSpot spot)
{
    const Point outwards = pointOfStep(offsetOf(spot.side));
    const Point sideways{std::abs(outwards.y), std::abs(outwards.x)};
    // Distances are rounded, so that the last digits of a sine do not decide which maze a seed gives.
    constexpr double parts = 1000;
    // The rooms at the edge of a lattice do not all lie in one line.
    constexpr long long staggerOfRows = 600;
    const auto reachOf = [](Point way) {
        return [way](const OuterWall& wall) { return std::llround(dotProduct(wall.centre, way) * parts); };
    };
    std::vector<OuterWall> walls = outerWallsFacing(board, spot.side);
    const auto farthest = reachOf(outwards)(std::ranges::max(walls, {}, reachOf(outwards)));
    std::erase_if(walls, [&](const OuterWall& wall) { return reachOf(outwards)(wall) < farthest - staggerOfRows; });
    const auto first = reachOf(sideways)(std::ranges::min(walls, {}, reachOf(sideways)));
    const auto last = reachOf(sideways)(std::ranges::max(walls, {}, reachOf(sideways)));
    const auto wanted = first + std::llround(static_cast<double>(last - first) * (spot.along + 1) / 2);
    return std::ranges::min(walls, {},
                            [&](const OuterWall& wall) { return std::abs(reachOf(sideways)(wall) - wanted); });
}

/// The board must have been generated, so that it has one start, one end, and a symbol for each.
void moveGeneratedEnds(Board& board, Position start, Position end)
{
    const Cell floor = board.legend.preferred(Role::Floor).value();
    for (const EndSet* set : {&board.ends.start, &board.ends.end})
        board.grid.set(set->cells.front(), floor);
    board.grid.set(start, board.legend.preferred(Role::Start).value());
    board.grid.set(end, board.legend.preferred(Role::End).value());
    board.ends = {{{start}}, {{end}}};
}

/// Gives a generated maze without openings the ends of `model`. Returns nothing if they do not suit its rooms.
std::optional<Board> withEndsOf(const Board& model, Board maze)
{
    if (model.grid.size() != maze.grid.size() || model.ends.start.cells.empty() || model.ends.end.cells.empty())
        return std::nullopt;
    const Position start = model.ends.start.cells.front();
    const Position end = model.ends.end.cells.front();
    const auto suitsEnd = [&maze](Position at) {
        const auto liesOutside = [&](Direction way) { return isBeyondOutline(maze, at + offsetOf(way)); };
        const bool isOpening = !maze.tiling.lattice() && std::ranges::any_of(straightDirections, liesOutside);
        return !maze.isOutside(at) && (isOpening || !maze.isWall(at));
    };
    if (start == end || !suitsEnd(start) || !suitsEnd(end))
        return std::nullopt;
    if (maze.tiling.lattice()) {
        forEachOuterExit(model, [&](Position room, const Exit& exit) {
            if ((room == start || room == end) && isOpenSide(model, exit))
                maze.grid.set(exit.passage, maze.legend.preferred(Role::Floor).value());
        });
    }
    moveGeneratedEnds(maze, start, end);
    const auto solution = solve(maze);
    return solution && solution->found() ? std::optional(std::move(maze)) : std::nullopt;
}

CellMask cellsWithinOutline(const Board& board, GridSize size)
{
    CellMask inside(size);
    for (Position at; at.row < size.height; ++at.row) {
        for (at.column = 0; at.column < size.width; ++at.column) {
            if (!board.isOutside(at))
                inside.insert(at);
        }
    }
    return inside;
}

Expected<Board, GenerateError> generateWithinOutline(const Board& model, GenerateOptions options,
                                                     const Control& control)
{
    if (model.tiling.hasLatticePassages()) {
        const CellMask rooms = cellsWithinOutline(model, model.tiling.lattice()->roomsSize());
        return generateOnSite(closedLatticeBoard(model.tiling, &rooms), options, control);
    }
    options.size = model.grid.size();
    if (CellMask inside = cellsWithinOutline(model, options.size); inside.count() < options.size.cells())
        options.mask = std::make_shared<CellMask>(std::move(inside));
    auto maze = generate(options, control);
    if (maze && model.tiling.isRooms() && hasPosts(*maze))
        maze->tiling = model.tiling;
    return maze;
}

} // namespace

Board withOpeningsAt(Board maze, BorderSpot start, BorderSpot end)
{
    const OuterWall entrance = outerWallAt(maze, start);
    const OuterWall exit = outerWallAt(maze, end);
    for (const Position wall : {entrance.wall, exit.wall})
        maze.grid.set(wall, maze.legend.preferred(Role::Floor).value());
    moveGeneratedEnds(maze, entrance.end, exit.end);
    return maze;
}

Expected<Board, GenerateError> recarved(const Board& maze, const Carving& carving, std::uint64_t seed,
                                        const Control& control)
{
    GenerateOptions options{.algorithm = carving.algorithm, .seed = seed, .braid = carving.braid};
    if (carving.keepsRoute && !maze.tiling.lattice()) {
        const auto solution = solve(maze, usualAlgorithm, {control.stop});
        if (!solution || !solution->found())
            return GenerateError{GenerateError::Kind::NoLine};
        DrawnLine line{maze.grid.size(), {}};
        solution->route.forEachCell([&line](Position at) { line.cells.push_back(at); });
        options.through = std::make_shared<DrawnLine>(std::move(line));
        return generate(options, control);
    }
    auto closed = generateWithinOutline(maze, options, control);
    if (!closed)
        return closed;
    if (std::optional<Board> withOldEnds = withEndsOf(maze, std::move(*closed)))
        return std::move(*withOldEnds);
    options.ends = EndPlacement::Openings;
    return generateWithinOutline(maze, options, control);
}

std::int64_t difficultyInRooms(const Puzzle& puzzle, const Solution& solution)
{
    RouteMeasures measures = measuresOf(Movement(puzzle), solution.route, solution.end);
    if (!puzzle.board.tiling.lattice()) {
        measures.steps /= 2;
        measures.astray /= 2;
    }
    return measures.tenthsOfDifficulty();
}

} // namespace gridwright
