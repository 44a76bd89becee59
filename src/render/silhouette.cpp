#include "render/silhouette.h"

#include "core/generator/outline.h"
#include "core/grid/grid_limits.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace gridwright {
namespace {

QPainterPath polygonOf(int corners, double innerShare = 1)
{
    QPolygonF points;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        points << QPointF(std::sin(angle), -std::cos(angle)) * 100 * (corner % 2 == 0 ? 1 : innerShare);
    }
    QPainterPath path;
    path.addPolygon(points);
    return path;
}

QPainterPath heartPath()
{
    QPainterPath path({0, -48});
    path.cubicTo(18, -104, 104, -96, 100, -28);
    path.cubicTo(97, 22, 40, 52, 0, 96);
    path.cubicTo(-40, 52, -97, 22, -100, -28);
    path.cubicTo(-104, -96, -18, -104, 0, -48);
    return path;
}

QImage filledImageOf(const QPainterPath& path)
{
    const QRectF bounds = path.boundingRect();
    constexpr double imageSide = 1200;
    const double scale = imageSide / std::max({bounds.width(), bounds.height(), 1.0});
    QImage image((bounds.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(-bounds.topLeft());
    painter.fillPath(path, Qt::black);
    return image;
}

QRect darkPartOf(const QImage& grey)
{
    constexpr int middleGrey = 128;
    QRect part;
    for (int y = 0; y < grey.height(); ++y) {
        for (int x = 0; x < grey.width(); ++x) {
            if (grey.constScanLine(y)[x] < middleGrey)
                part |= QRect(x, y, 1, 1);
        }
    }
    return part;
}

} // namespace

Silhouette::Silhouette(const QImage& grey, SeparatePieces pieces)
    : m_grey(grey.convertToFormat(QImage::Format_Grayscale8)), m_pieces(pieces)
{
    const QRect part = darkPartOf(m_grey);
    m_grey = part.isEmpty() ? QImage() : m_grey.copy(part);
}

Silhouette Silhouette::builtIn(const QString& name)
{
    constexpr int cornersOfCircle = 120;
    constexpr double innerRadiusOfStar = 0.52;
    const std::array paths{
        heartPath(), polygonOf(cornersOfCircle), polygonOf(10, innerRadiusOfStar), polygonOf(4), polygonOf(3),
        polygonOf(6)};
    Silhouette shape(
        filledImageOf(paths.at(std::ranges::find(builtInShapes, name.toStdString()) - builtInShapes.begin())),
        SeparatePieces::Leave);
    if (name == u"triangle" || name == u"hexagon")
        shape.m_exactOutline = name == u"triangle" ? ExactOutline::Triangle : ExactOutline::Hexagon;
    return shape;
}

Silhouette Silhouette::ofText(const QString& text)
{
    QFont font;
    font.setPixelSize(100);
    font.setWeight(QFont::Black);
    QPainterPath letters;
    letters.addText(0, 0, font, text.simplified());
    QPainterPathStroker fattener;
    fattener.setWidth(2);
    letters.setFillRule(Qt::WindingFill);
    return {filledImageOf(letters.united(fattener.createStroke(letters))), SeparatePieces::Join};
}

Silhouette Silhouette::ofPicture(const QImage& picture)
{
    constexpr int longestSide = 1600;
    const QImage small = std::max(picture.width(), picture.height()) > longestSide
                             ? picture.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                             : picture;
    QImage flat(small.size(), QImage::Format_RGB32);
    flat.fill(Qt::white);
    QPainter(&flat).drawImage(flat.rect(), small);
    Silhouette dark(flat, SeparatePieces::Leave);
    if (!dark.m_grey.isNull() || !small.hasAlphaChannel())
        return dark;
    QImage opacity = small.convertToFormat(QImage::Format_Alpha8);
    opacity.reinterpretAsFormat(QImage::Format_Grayscale8);
    opacity.invertPixels();
    return {opacity, SeparatePieces::Leave};
}

Silhouette Silhouette::ofMask(const CellMask& mask)
{
    QImage image(mask.size().width, mask.size().height, QImage::Format_Grayscale8);
    image.fill(Qt::white);
    mask.forEach([&image](Position at) { image.scanLine(at.row)[at.column] = 0; });
    return {image, SeparatePieces::Leave};
}

CellMask Silhouette::maskWithin(GridSize size) const
{
    if (m_grey.isNull())
        return CellMask({3, 3});
    const QSize fitted = m_grey.size().scaled(size.width / 2, size.height / 2, Qt::KeepAspectRatio).expandedTo({1, 1});
    const QImage sampled = m_grey.scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                               .convertToFormat(QImage::Format_Grayscale8);
    constexpr int lightestRoomGrey = 139;
    CellMask rooms({fitted.width(), fitted.height()});
    for (Position at; at.row < sampled.height(); ++at.row) {
        for (at.column = 0; at.column < sampled.width(); ++at.column) {
            if (sampled.constScanLine(at.row)[at.column] <= lightestRoomGrey)
                rooms.insert(at);
        }
    }
    return maskOfRooms(std::move(rooms), m_pieces);
}

QImage uprightPictureOf(QByteArray bytes)
{
    QBuffer file(&bytes);
    QImageReader reader(&file);
    reader.setAutoTransform(true);
    return reader.read();
}

GenerateOptions Recipe::at(GridSize size) const
{
    GenerateOptions sized = options;
    sized.size = size;
    if (shape && options.lattice) {
        // The rooms sample this mask, so it is finer than they are.
        constexpr int cellsPerRoom = 6;
        constexpr int mostRooms = 400;
        const int side =
            cellsPerRoom *
                std::clamp(std::max(options.lattice->rooms.width, options.lattice->rooms.height), 1, mostRooms) +
            1;
        sized.mask = std::make_shared<CellMask>(shape->maskWithin({side, side}));
        sized.outline = shape->exactOutline();
        return sized;
    }
    // If the size is above the limit, no mask is made, and generate() reports the error.
    if (shape && limits::allowsGrid(size.width | 1, size.height | 1))
        sized.mask = std::make_shared<CellMask>(shape->maskWithin(size));
    return sized;
}

} // namespace gridwright
