#include "render/scene/printed_ends.h"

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
    std::optional<Direction> inwards; ///< Nothing where several ways are open and none is known to be right.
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
    if (fromOutside.size() == 1)
        return {.isAtOpening = true, .inwards = fromOutside.front()};
    std::optional<Direction> onwards = open.size() == 1 ? std::optional(open.front()) : std::nullopt;
    if (open.size() > 1 && scene.ends == EndStyle::Arrows)
        onwards = directionAlongRoute(scene, at, role);
    if (fromOutside.empty())
        return {.inwards = onwards};
    const bool isInLine = onwards && std::ranges::count(fromOutside, *onwards) > 0;
    return {.isAtOpening = true, .inwards = isInLine ? onwards : fromOutside.front()};
}

double degreesFromUp(Direction direction)
{
    const Position step = offsetOf(direction);
    return qRadiansToDegrees(std::atan2(step.column, -step.row));
}

} // namespace

void drawPrintedEnd(QPainter& painter, const Scene& scene, Position at, Role role)
{
    const auto [isAtOpening, inwards] = poseOfEnd(scene, at, role);
    const double cell = scene.layout.scale();
    const double side = cell * (isAtOpening ? 1.8 : scene.layout.hasThinWalls() ? 1.25 : 0.85);
    const double away = !isAtOpening ? 0 : (scene.layout.hasThinWalls() ? 0.4 : 0.7) * cell + side / 2;
    const QColor colour(role == Role::Start ? scene.theme.start : scene.theme.end);
    painter.save();
    painter.translate(scene.layout.centreOf(at) - placeOfCell(offsetOf(inwards.value_or(Direction::Down))) * away);
    painter.scale(side / 100, side / 100);
    const QColor paper(scene.theme.floor);
    // An arrow that pointed the wrong way would be worse than a letter.
    if (scene.ends == EndStyle::Letters || !inwards) {
        painter.strokePath(strokesOfLetter(role), QPen(paper, 30, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.strokePath(strokesOfLetter(role), QPen(colour, 13, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    } else {
        painter.rotate(degreesFromUp(role == Role::Start ? *inwards : opposite(*inwards)));
        painter.strokePath(outlineOfArrow(), QPen(paper, 12));
        painter.fillPath(outlineOfArrow(), colour);
    }
    painter.restore();
}

} // namespace gridwright
