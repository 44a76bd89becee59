#include "render/export/page.h"

#include "render/scene.h"
#include "render/stamps.h"

#include <QPainter>

namespace gridwright {

void drawPage(QPainter& painter, const QRectF& area, const Page& page)
{
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(std::max(qRound(std::min(area.width(), area.height()) / 26), 1));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(Qt::black);
    const QRectF heading(area.topLeft(), QSizeF(area.width(), font.pixelSize() * 2.6));
    painter.drawText(heading, Qt::AlignHCenter | Qt::AlignTop,
                     painter.fontMetrics().elidedText(page.title, Qt::ElideRight, qRound(area.width())));

    // Shapes stay sharp on any printer. Past this many cells no eye could tell, and pixels are much quicker.
    constexpr std::int64_t mostCellsAsShapes = 100'000;
    constexpr double pixelsASide = 2400;
    const GridSize size = page.board.grid.size();
    const bool asShapes = size.cells() <= mostCellsAsShapes;
    const double finest = pixelsASide / std::max(size.width, size.height);
    const double scale = asShapes ? 24 : finest < 1 ? finest : std::floor(finest);
    const Scene scene{.board = page.board,
                      .overlay = page.overlay,
                      .layout = {scale, {}, page.board.tiling},
                      .theme = Theme::blackAndWhite(),
                      .guessedEnds = page.guessedEnds,
                      .overview = &page.overview};
    const QRectF grid = scene.layout.rectOf(Area::whole(size));
    const double factor = std::min(area.width() / grid.width(), (area.height() - heading.height()) / grid.height());
    painter.translate(area.center().x() - grid.width() * factor / 2, heading.bottom());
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
    // Dotted, so that a gap in the border does not look shut.
    painter.setPen(QPen(Qt::black, 1, Qt::DotLine));
    painter.setBrush(Qt::NoBrush);
    if (!scene.layout.hasThinWalls())
        painter.drawRect(grid);
    painter.restore();
}

} // namespace gridwright
