#include "render/scene/printed_ends.h"

#include <QPainter>
#include <QPainterPath>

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

} // namespace

void drawPrintedEnd(QPainter& painter, const Scene& scene, Position at, Role role)
{
    const Board& board = scene.board;
    const auto isBeyond = [&](Direction way) {
        return !board.grid.contains(at + offsetOf(way)) || board.isOutside(at + offsetOf(way));
    };
    const auto isOpen = [&](Direction way) { return !isBeyond(way) && !board.isWall(at + offsetOf(way)); };
    const auto* const out = std::ranges::find_if(straightDirections, isBeyond);
    const auto* const on = std::ranges::find_if(straightDirections, isOpen);
    const bool isAtOpening = out != straightDirections.end();
    const Direction inwards = isAtOpening ? opposite(*out) : on != straightDirections.end() ? *on : Direction::Down;

    const double cell = scene.layout.scale();
    const double side = cell * (isAtOpening ? 1.8 : scene.layout.hasThinWalls() ? 1.25 : 0.85);
    const double away = !isAtOpening ? 0 : (scene.layout.hasThinWalls() ? 0.4 : 0.7) * cell + side / 2;
    const QColor colour(role == Role::Start ? scene.theme.start : scene.theme.end);
    painter.save();
    painter.translate(scene.layout.centreOf(at) - placeOfCell(offsetOf(inwards)) * away);
    painter.scale(side / 100, side / 100);
    const QColor paper(scene.theme.floor);
    if (scene.ends == EndStyle::Letters) {
        painter.strokePath(strokesOfLetter(role), QPen(paper, 30, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.strokePath(strokesOfLetter(role), QPen(colour, 13, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    } else {
        painter.rotate(90 * static_cast<int>(role == Role::Start ? inwards : opposite(inwards)));
        painter.strokePath(outlineOfArrow(), QPen(paper, 12));
        painter.fillPath(outlineOfArrow(), colour);
    }
    painter.restore();
}

} // namespace gridwright
