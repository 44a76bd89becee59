#include "modules/pictures/tileset_image.h"

#include "io/formats/tiled/new_tileset.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

namespace gridwright {

namespace {

QPolygonF outlineOfTile(const MapGeometry& geometry)
{
    if (geometry.hasRectangles())
        return QRectF({}, geometry.tileSize);
    // A diamond is a hexagon whose upright sides have no length.
    const StaggeredLines lines(geometry.stagger);
    const Point size = lines.inRows(Point{geometry.tileSize.width(), geometry.tileSize.height()});
    const double slant = (size.y - geometry.hexagonSide) / 2;
    QPolygonF outline;
    for (const Point corner : {Point{size.x / 2, 0}, Point{size.x, slant}, Point{size.x, size.y - slant},
                               Point{size.x / 2, size.y}, Point{0, size.y - slant}, Point{0, slant}})
        outline << QPointF(lines.inRows(corner).x, lines.inRows(corner).y);
    return outline;
}

} // namespace

QByteArray drawNewTileset(const MapGeometry& geometry)
{
    const QSize tile = geometry.tileSize.toSize();
    QImage image(newTileCount * tile.width(), tile.height(), QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    for (const auto& [kind, colour] :
         {std::pair(NewTile::Floor, QColor(0xf1efe8)), {NewTile::Wall, QColor(0x334155)}}) {
        painter.setBrush(colour);
        painter.drawPolygon(outlineOfTile(geometry).translated(static_cast<int>(kind) * tile.width(), 0));
    }
    painter.end();
    QBuffer file;
    if (!image.save(&file, "PNG"))
        throw std::bad_alloc();
    return file.data();
}

} // namespace gridwright
