#include "render/export/page.h"

#include "core/grid/lattice_board.h"
#include "render/scene/printed_ends.h"
#include "render/scene/scene.h"
#include "render/scene/stamps.h"

#include <QPainter>

namespace gridwright {

namespace {

/// Dense grids get every second, fifth or tenth number, and so on.
void drawCoordinates(QPainter& painter, const Scene& scene, double margin)
{
    const GridSize size = scene.board.grid.size();
    const QRectF grid = scene.layout.rectOf(Area::whole(size));
    QFont font = painter.font();
    font.setBold(false);
    font.setPixelSize(static_cast<int>(margin * 0.36));
    painter.setFont(font);
    const int longest = std::max(size.width, size.height);
    const double room = painter.fontMetrics().horizontalAdvance(QString::number(longest)) * 1.15;
    int every = 1;
    // In a maze of rooms, the lines and the numbers are those of the rooms, as on the window's rulers.
    const int pitch = scene.board.tiling.pitch();
    for (int turn = 0; every * pitch * scene.layout.scale() < room; ++turn)
        every = turn % 3 == 1 ? every * 5 / 2 : every * 2;
    for (int index = pitch - 1; index < longest; index += pitch) {
        const int number = index / pitch;
        const double edge = scene.board.tiling.isRooms() ? scene.layout.middle(index - 1) : scene.layout.edge(index);
        const double middle = scene.layout.middle(index);
        painter.setPen(QPen(Qt::gray, scene.layout.scale() / 30));
        if (index < size.width)
            painter.drawLine(QLineF(edge, 0, edge, grid.height()));
        if (index < size.height)
            painter.drawLine(QLineF(0, edge, grid.width(), edge));
        painter.setPen(Qt::black);
        if (number % every == 0 && index < size.width)
            painter.drawText(QRectF(middle - margin, -margin, 2 * margin, margin * 0.9),
                             Qt::AlignHCenter | Qt::AlignBottom, QString::number(number));
        if (number % every == 0 && index < size.height)
            painter.drawText(QRectF(-2 * margin, middle - margin, margin * 1.85, 2 * margin),
                             Qt::AlignRight | Qt::AlignVCenter, QString::number(number));
    }
}

/// The lattice with its outer walls, and with the signs that stand outside the openings of these ends.
QRectF boundsWithEndsOnLattice(const Scene& scene, const EndSet& ends)
{
    const Lattice& lattice = *scene.layout.lattice();
    const double wall = scene.layout.wallWidth();
    QRectF bounds = scene.layout.rectOf(Area()).adjusted(-wall, -wall, wall, wall);
    for (const Position room : ends.cells) {
        lattice.forEachExit(room, [&](const Exit& exit) {
            if (!lattice.hasPassages() || leadsInside(scene.board, exit) || !isOpenSide(scene.board, exit))
                return;
            const QPointF outwards = toQPoint(lattice.headingOf({room, exit.direction}));
            bounds |= scene.layout.rectOf(room).translated(outwards * printedEndReach * scene.layout.scale());
        });
    }
    return bounds;
}

} // namespace

double shareCovered(GridSize size, QSizeF area)
{
    const QSizeF fitted = QSizeF(size.width, size.height).scaled(area, Qt::KeepAspectRatio);
    return fitted.width() * fitted.height() / (area.width() * area.height());
}

void drawPage(QPainter& painter, const QRectF& area, const Page& page)
{
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(std::max(qRound(std::min(area.width(), area.height()) / (page.isInColour ? 20 : 26)), 1));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(Qt::black);
    const QRectF heading(
        area.topLeft(),
        QSizeF(area.width(), page.title.isEmpty() ? 0 : font.pixelSize() * (page.isInColour ? 1.6 : 2.2)));
    painter.drawText(heading, Qt::AlignHCenter | Qt::AlignTop,
                     painter.fontMetrics().elidedText(page.title, Qt::ElideRight, qRound(area.width())));

    // Shapes stay sharp on any printer. Past this many cells no eye could tell, and pixels are much quicker.
    constexpr std::int64_t mostCellsAsShapes = 100'000;
    constexpr double pixelsASide = 2400;
    const GridSize size = page.board.drawnSize();
    const bool isLattice = page.board.tiling.lattice() != nullptr;
    const bool hasCoordinates = page.isWorksheet && !isLattice;
    const bool asShapes = size.cells() <= mostCellsAsShapes;
    const double finest = pixelsASide / std::max(size.width, size.height);
    const double scale = asShapes ? 24 : finest < 1 ? finest : std::floor(finest);
    // A worksheet and a page of feedback speak of cells, so they show the cells as they are.
    const bool isPuzzle = !page.isInColour && !page.isWorksheet;
    const PrintStyle& style = page.style;
    const Tiling tiling = style.tilingOf(page.board, isPuzzle || page.board.tiling.isRooms());
    Scene scene{.board = page.board,
                .overlay = page.overlay,
                .layout = {scale, {}, tiling},
                .theme = (page.isInColour ? Theme::light() : Theme::blackAndWhite()).styled(style),
                .guessedEnds = page.guessedEnds,
                .overview = &page.overview,
                .ends = style.ends.value_or(page.isInColour ? EndStyle::Markers
                                            : isPuzzle      ? EndStyle::Arrows
                                                            : EndStyle::Letters)};
    QRectF grid = scene.layout.rectOf(Area::whole(size));
    const double numbers = hasCoordinates ? std::max({scale, grid.width() / 40, grid.height() / 40}) * 1.25 : 0;
    QRectF whole = grid.adjusted(-numbers, -numbers, 0, 0);
    for (const EndSet* set : {&page.board.ends.start, &page.board.ends.end}) {
        const double reach = (printedEndReach - 0.3) * scale;
        if (isLattice) {
            whole |= boundsWithEndsOnLattice(scene, *set);
        } else if (!set->cells.empty() && scene.ends <= EndStyle::Letters && asShapes) {
            const Position at = set->cells.front();
            const QPointF way(at.column == 0                ? -1
                              : at.column == size.width - 1 ? 1
                                                            : 0,
                              at.row == 0                 ? -1
                              : at.row == size.height - 1 ? 1
                                                          : 0);
            whole |= scene.layout.rectOf(at).translated(way * reach);
        }
    }
    const double factor = std::min(area.width() / whole.width(), (area.height() - heading.height()) / whole.height());
    const double pointSide = painter.device()->logicalDpiX() / 72.0 / factor;
    // In a book, the lines of a large maze are as fine as those of a small one.
    const double usualWidth = isPuzzle && asShapes ? std::min(2 * pointSide, scale * 0.3) : 0;
    scene.layout = scene.layout.withWallWidth(style.lineWidth > 0 ? style.lineWidth * pointSide : usualWidth);
    grid = scene.layout.rectOf(Area::whole(size));
    const double spare = page.title.isEmpty() ? (area.height() - whole.height() * factor) / 2 : 0;
    painter.translate(area.center().x() - whole.center().x() * factor, heading.bottom() + spare - whole.top() * factor);
    painter.scale(factor, factor);

    if (!asShapes || !drawScene(painter, scene)) {
        QImage image(grid.toAlignedRect().size(), QImage::Format_RGB32);
        StampCache stamps;
        if (image.isNull())
            throw std::bad_alloc();
        paintScene(image, scene, stamps);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(0, 0, image);
    }
    if (hasCoordinates)
        drawCoordinates(painter, scene, numbers);
    // Dotted, so that a gap in the border does not look shut.
    painter.setPen(QPen(Qt::black, 1, Qt::DotLine));
    painter.setBrush(Qt::NoBrush);
    if (!isLattice && !scene.layout.hasThinWalls() && !page.board.legend.preferred(Role::Outside))
        painter.drawRect(grid);
    painter.restore();
}

} // namespace gridwright
