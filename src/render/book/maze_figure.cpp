#include "render/book/maze_figure.h"

#include "core/grid/lattice.h"
#include "render/book/end_pictures.h"
#include "render/scene/printed_ends.h"
#include "render/scene/scene.h"

#include <QPainter>

namespace gridwright {

namespace {

/// The size of a cell in the scene's own units, before the figure is fitted into its area.
constexpr double figureCell = 24;

QRectF squareAt(QPointF centre, double side)
{
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

/// Returns a rectangle for each room or cell of the maze. A shape does not always reach the edges of its grid.
std::vector<QRectF> partsOfMaze(const Scene& scene)
{
    const Board& board = scene.board;
    std::vector<QRectF> parts;
    const Lattice* const lattice = scene.layout.lattice();
    if (!lattice) {
        for (Position at; at.row < board.grid.rows(); ++at.row) {
            for (at.column = 0; at.column < board.grid.columns(); ++at.column) {
                if (!board.isOutside(at))
                    parts.push_back(scene.layout.rectOf(at));
            }
        }
        return parts;
    }
    // The floors have captions, which lie outside their rooms.
    if (lattice->plan().floors > 1)
        return {scene.layout.rectOf(Area::whole(board.grid.size()))};
    lattice->forEachRoom([&](Position room) {
        if (board.isOutside(room))
            return;
        QPolygonF corners;
        lattice->forEachExit(room, [&](const Exit& exit) {
            if (lattice->isTunnel(exit.direction))
                return;
            const Curve edge = lattice->edgeOf({room, exit.direction});
            for (const double share : {0.0, 0.5, 1.0})
                corners << scene.layout.onSurface(edge.pointAt(share));
        });
        parts.push_back(corners.boundingRect() | squareAt(scene.layout.centreOf(room), scene.layout.roomPitch()));
    });
    return parts;
}

/// Where the signs of a start or an end are drawn, in the scene's units.
struct EndSigns {
    Position at;
    Role role;
    EndPicture picture;
    QRectF pictureRect;
    QRectF arrowRect; ///< It is null for an end within the maze.
};

/// A picture stands beyond the arrow of an opening, clear of the maze. Within the maze, it fills its room.
std::vector<EndSigns> endSignsOf(const Scene& scene, const MazeFigure& figure, const std::vector<QRectF>& parts,
                                 double pictureSide)
{
    std::vector<EndSigns> signs;
    for (const Role role : {Role::Start, Role::End}) {
        const EndSet& set = role == Role::Start ? scene.board.ends.start : scene.board.ends.end;
        if (set.areMany())
            continue;
        for (const Position at : set.cells) {
            EndSigns sign{at, role, role == Role::Start ? figure.startPicture : figure.goalPicture};
            const std::optional<PrintedOpening> opening = printedOpeningAt(scene, at, role);
            const bool hasPicture = sign.picture != EndPicture();
            if (opening && scene.ends <= EndStyle::Letters)
                sign.arrowRect = opening->sign;
            if (hasPicture && opening) {
                const QRectF last = sign.arrowRect.isNull() ? scene.layout.rectOf(at) : sign.arrowRect;
                sign.pictureRect = squareAt(last.center(), pictureSide);
                const auto overlaps = [&sign](const QRectF& part) { return part.intersects(sign.pictureRect); };
                while (overlaps(last) || std::ranges::any_of(parts, overlaps))
                    sign.pictureRect.translate(opening->outwards * pictureSide / 16);
                sign.pictureRect.translate(opening->outwards * pictureSide / 16);
            } else if (hasPicture) {
                const double cells = scene.layout.hasThinWalls() ? 1.6 : 0.95;
                sign.pictureRect = squareAt(scene.layout.centreOf(at), cells * figureCell);
            }
            signs.push_back(std::move(sign));
        }
    }
    return signs;
}

/// Returns the millimetres for each unit of the scene. The maze itself stays in the middle.
double factorToFit(const QRectF& area, const QRectF& maze, const std::vector<EndSigns>& signs)
{
    QRectF whole = maze;
    for (const EndSigns& sign : signs)
        whole |= sign.arrowRect | sign.pictureRect;
    const QPointF centre = maze.center();
    const double reachAcross = std::max(whole.right() - centre.x(), centre.x() - whole.left());
    const double reachDown = std::max(whole.bottom() - centre.y(), centre.y() - whole.top());
    return std::min(area.width() / reachAcross, area.height() / reachDown) / 2;
}

} // namespace

void drawMazeFigure(QPainter& painter, const QRectF& area, const MazeFigure& figure)
{
    const PrintStyle& style = figure.style;
    Scene scene{.board = figure.board,
                .overlay = figure.overlay,
                .layout = {figureCell, {}, style.tilingOf(figure.board, true)},
                .theme = Theme::blackAndWhite().styled(style),
                .ends = style.ends.value_or(EndStyle::Arrows)};
    const std::vector<QRectF> parts = partsOfMaze(scene);
    QRectF maze;
    for (const QRectF& part : parts)
        maze |= part;
    if (maze.isEmpty())
        return;

    // The pictures have about the same size on every page, so they are measured by the area.
    constexpr double shareOfPicture = 0.075;
    const double pictureSide = shareOfPicture * std::max(area.width(), area.height()) / factorToFit(area, maze, {});
    const std::vector<EndSigns> signs = endSignsOf(scene, figure, parts, pictureSide);
    const double factor = factorToFit(area, maze + (QMarginsF() + figureCell / 4), signs);

    constexpr double usualWallPoints = 2;
    constexpr double widestUsualWall = 0.24 * figureCell;
    const double point = Length::ofPoints(1).millimetres / factor;
    const double wallBefore = scene.layout.wallWidth();
    scene.layout = scene.layout.withWallWidth(style.lineWidth > 0 ? style.lineWidth * point
                                                                  : std::min(usualWallPoints * point, widestUsualWall));
    // Among squares, the centres of the rooms move with the width of the walls.
    const double shift = scene.layout.lattice() ? 0 : (scene.layout.wallWidth() - wallBefore) / 2;

    painter.save();
    painter.translate(area.center());
    painter.scale(factor, factor);
    painter.translate(-maze.center() - QPointF(shift, shift));
    Scene bare = scene;
    if (scene.ends != EndStyle::Markers)
        bare.ends = EndStyle::None;
    // No maze of a book has too many shapes, since its size is limited.
    std::ignore = drawScene(painter, bare);
    painter.setRenderHint(QPainter::Antialiasing);
    // A grid may have no outer wall. Its edge is dotted, so that a gap in such a wall does not look shut.
    if (!scene.layout.lattice() && !scene.layout.hasThinWalls() && !figure.board.legend.preferred(Role::Outside)) {
        painter.setPen(QPen(Qt::black, point / 2, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(maze);
    }
    for (const EndSigns& sign : signs) {
        const bool hasPicture = !sign.pictureRect.isNull();
        if (scene.ends <= EndStyle::Letters && (!hasPicture || !sign.arrowRect.isNull()))
            drawPrintedEnd(painter, scene, sign.at, sign.role);
        if (hasPicture)
            drawEndPicture(painter, sign.pictureRect.translated(shift, shift), sign.picture);
        // An end in a small room is hard to find, so it gets a ring. The dots tell that from a wall.
        constexpr double ringMillimetres = 3.5;
        constexpr double smallRoomMillimetres = 5;
        if (scene.ends != EndStyle::None && 2 * figureCell * factor < smallRoomMillimetres &&
            !printedOpeningAt(scene, sign.at, sign.role)) {
            painter.setPen(QPen(QColor(sign.role == Role::Start ? scene.theme.start : scene.theme.end), 1.5 * point,
                                Qt::DotLine, Qt::RoundCap));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(scene.layout.centreOf(sign.at), ringMillimetres / factor, ringMillimetres / factor);
        }
    }
    painter.restore();
}

} // namespace gridwright
