#include "render/scene/printed_ends.h"

#include "core/grid/lattice_board.h"
#include "core/search/solve.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include <cmath>

namespace gridwright {
namespace {

/// These lie within a square of 100 about the origin. The arrow points up.
QPainterPath outlineOfArrow()
{
    QPainterPath path;
    path.addPolygon(QPolygonF({{0, -50}, {34, -2}, {11, -2}, {11, 50}, {-11, 50}, {-11, -2}, {-34, -2}}));
    return path;
}

QPainterPath strokesOfLetter(Role role)
{
    QPainterPath path({24, -28});
    if (role == Role::Start) {
        path.cubicTo(8, -46, -26, -40, -24, -18);
        path.cubicTo(-22, 2, 24, -4, 25, 18);
        path.cubicTo(26, 42, -12, 46, -26, 27);
        return path;
    }
    path.moveTo(24, -38);
    path.lineTo(-22, -38);
    path.lineTo(-22, 38);
    path.lineTo(24, 38);
    path.moveTo(-22, 0);
    path.lineTo(16, 0);
    return path;
}

bool liesBeyondMaze(const Board& board, Position at)
{
    return !board.grid.contains(at) || board.isOutside(at);
}

/// The direction from this end into the maze along the route. Nothing if no route starts or ends there.
std::optional<Direction> directionAlongRoute(const Scene& scene, Position at, Role role)
{
    const auto directionOn = [at, role](const Route& route) -> std::optional<Direction> {
        Position last = route.start;
        route.forEachCell([&last](Position cell) { last = cell; });
        if (route.moves.empty() || (role == Role::Start ? route.start : last) != at)
            return std::nullopt;
        const Direction move = role == Role::Start ? route.moves.front() : route.moves.back();
        if (move == Direction::Portal)
            return std::nullopt;
        return role == Role::Start ? move : opposite(move);
    };
    if (scene.overlay.route)
        return directionOn(scene.overlay.route->route());
    // With several ends, one search for each would take too long.
    if (role == Role::End && scene.board.ends.end.cells.size() > 1)
        return std::nullopt;
    const auto solution = solve(scene.board);
    return solution && solution->found() ? directionOn(solution->route) : std::nullopt;
}

/// Where an end is drawn, and which way leads from it into the maze.
struct EndPose {
    bool isAtOpening = false;
    std::optional<QPointF>
        inwards; ///< It has length 1. Nothing where several ways are open and none is known to be right.
};

EndPose poseOfEnd(const Scene& scene, Position at, Role role)
{
    const Board& board = scene.board;
    std::vector<Direction> open;
    std::vector<Direction> fromOutside;
    for (const Direction way : straightDirections) {
        if (liesBeyondMaze(board, at + offsetOf(way)))
            fromOutside.push_back(opposite(way));
        else if (!board.isWall(at + offsetOf(way)))
            open.push_back(way);
    }
    const auto vectorOf = [](std::optional<Direction> way) {
        return way ? std::optional(placeOfCell(offsetOf(*way))) : std::nullopt;
    };
    if (fromOutside.size() == 1)
        return {.isAtOpening = true, .inwards = vectorOf(fromOutside.front())};
    std::optional<Direction> onwards = open.size() == 1 ? std::optional(open.front()) : std::nullopt;
    if (open.size() > 1 && scene.ends == EndStyle::Arrows)
        onwards = directionAlongRoute(scene, at, role);
    if (fromOutside.empty())
        return {.inwards = vectorOf(onwards)};
    const bool isInLine = onwards && std::ranges::count(fromOutside, *onwards) > 0;
    return {.isAtOpening = true, .inwards = vectorOf(isInLine ? onwards : fromOutside.front())};
}

/// An end in a room with an open outer wall gets its arrow outside. Any other gets its letter.
EndPose poseOfEndOnLattice(const Board& board, Position room)
{
    const Lattice& lattice = *board.tiling.lattice();
    EndPose pose;
    lattice.forEachExit(room, [&](const Exit& exit) {
        if (lattice.hasPassages() && !leadsInside(board, exit) && isOpenSide(board, exit) &&
            !lattice.isStairs(exit.direction))
            pose = {.isAtOpening = true, .inwards = -toQPoint(lattice.headingOf({room, exit.direction}))};
    });
    return pose;
}

double degreesFromUp(QPointF direction)
{
    return qRadiansToDegrees(std::atan2(direction.x(), -direction.y()));
}

EndPose poseOfAnyEnd(const Scene& scene, Position at, Role role)
{
    return scene.layout.lattice() ? poseOfEndOnLattice(scene.board, at) : poseOfEnd(scene, at, role);
}

QRectF rectOfEndSign(const Scene& scene, Position at, const EndPose& pose)
{
    const double cell = scene.layout.scale();
    const double side = cell * (pose.isAtOpening ? 1.8 : scene.layout.hasThinWalls() ? 1.25 : 0.85);
    // On a lattice the end is a room, and its outer wall lies a cell from its centre.
    const double cellsToOutside = (scene.layout.hasThinWalls() ? 0.4 : 0.7) + (scene.layout.lattice() ? 1 : 0);
    const double away = pose.isAtOpening ? cellsToOutside * cell + side / 2 : 0;
    const QPointF centre = scene.layout.centreOf(at) - pose.inwards.value_or(QPointF()) * away;
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

} // namespace

std::optional<PrintedOpening> printedOpeningAt(const Scene& scene, Position at, Role role)
{
    const EndPose pose = poseOfAnyEnd(scene, at, role);
    if (!pose.isAtOpening || !pose.inwards)
        return std::nullopt;
    return PrintedOpening{-*pose.inwards, rectOfEndSign(scene, at, pose)};
}

void drawPrintedEnd(QPainter& painter, const Scene& scene, Position at, Role role)
{
    const EndPose pose = poseOfAnyEnd(scene, at, role);
    const std::optional<QPointF> inwards = pose.inwards;
    const QRectF sign = rectOfEndSign(scene, at, pose);
    const QColor colour(role == Role::Start ? scene.theme.start : scene.theme.end);
    painter.save();
    painter.translate(sign.center());
    painter.scale(sign.width() / 100, sign.height() / 100);
    const QColor paper(scene.theme.floor);
    // An arrow that pointed the wrong way would be worse than a letter.
    if (scene.ends == EndStyle::Letters || !inwards) {
        painter.strokePath(strokesOfLetter(role), QPen(paper, 30, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.strokePath(strokesOfLetter(role), QPen(colour, 13, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    } else {
        painter.rotate(degreesFromUp(role == Role::Start ? *inwards : -*inwards));
        painter.strokePath(outlineOfArrow(), QPen(paper, 12));
        painter.fillPath(outlineOfArrow(), colour);
    }
    painter.restore();
}

} // namespace gridwright
