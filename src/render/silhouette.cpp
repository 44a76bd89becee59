#include "render/silhouette.h"

#include "core/generator/outline.h"
#include "core/generator/outline_filling.h"
#include "core/grid/grid_limits.h"
#include "core/grid/lattices/room_pattern.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include <numbers>

namespace gridwright {
namespace {

constexpr int middleGrey = 128;

// A letter is known from its strokes alone, while a figure is known from the bends of its edge.
constexpr double roomsPerStrokeOfText = 2.2;
constexpr double roomsPerStrokeOfFigure = 4;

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
    QRect part;
    for (int y = 0; y < grey.height(); ++y) {
        for (int x = 0; x < grey.width(); ++x) {
            if (grey.constScanLine(y)[x] < middleGrey)
                part |= QRect(x, y, 1, 1);
        }
    }
    return part;
}

/// Twice the area of the dark part, divided by the length of its edge. For a long stroke, that is its width.
double meanThicknessOf(const QImage& grey)
{
    const auto isDark = [&grey](int x, int y) { return grey.valid(x, y) && grey.constScanLine(y)[x] < middleGrey; };
    double area = 0;
    double edge = 0;
    for (int y = 0; y <= grey.height(); ++y) {
        for (int x = 0; x <= grey.width(); ++x) {
            const bool isInside = isDark(x, y);
            area += isInside ? 1 : 0;
            edge += (isInside != isDark(x - 1, y) ? 1 : 0) + (isInside != isDark(x, y - 1) ? 1 : 0);
        }
    }
    return 2 * area / edge;
}

QImage reducedPicture(const QImage& picture)
{
    constexpr int longestSide = 1600;
    return std::max(picture.width(), picture.height()) > longestSide
               ? picture.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation)
               : picture;
}

QImage onWhite(const QImage& picture)
{
    QImage flat(picture.size(), QImage::Format_RGB32);
    flat.fill(Qt::white);
    QPainter(&flat).drawImage(flat.rect(), picture);
    return flat;
}

/// The pixels that are clearly darker than the paper, so that a thin or pale line counts too.
CellMask inkOfPicture(const QImage& picture)
{
    const QImage grey = onWhite(reducedPicture(picture)).convertToFormat(QImage::Format_Grayscale8);
    const CellMask pixels = CellMask::full({grey.width(), grey.height()});
    const auto greyAt = [bits = grey.constBits(), stride = grey.bytesPerLine()](Position at) {
        return bits[at.row * stride + at.column];
    };
    std::array<std::int64_t, 256> counts{};
    pixels.forEach([&](Position at) { ++counts[greyAt(at)]; });
    // The paper is the grey that a quarter of the pixels reach.
    int paper = 255;
    for (std::int64_t lighter = counts[paper]; lighter < pixels.size().cells() / 4;)
        lighter += counts[--paper];
    constexpr double lightestInk = 0.82;
    CellMask ink(pixels.size());
    pixels.forEach([&](Position at) {
        if (greyAt(at) < paper * lightestInk)
            ink.insert(at);
    });
    return ink;
}

GridSize roomsOfRecipe(const Recipe& recipe, GridSize size)
{
    return recipe.options.lattice ? recipe.options.lattice->rooms : GridSize{size.width / 2, size.height / 2};
}

GridSize leastRoomsOfRecipe(const Recipe& recipe)
{
    const LatticeKind kind = recipe.options.lattice.value_or(LatticePlan()).kind;
    return recipe.shape && infoOf(kind).takesShapes ? recipe.shape->leastRooms(kind) : GridSize{0, 0};
}

} // namespace

Silhouette::Silhouette(const QImage& grey, SeparatePieces pieces, double roomsPerStroke)
    : m_grey(grey.convertToFormat(QImage::Format_Grayscale8)), m_pieces(pieces)
{
    const QRect part = darkPartOf(m_grey);
    m_grey = part.isEmpty() ? QImage() : m_grey.copy(part);
    if (m_grey.isNull())
        return;
    // A picture full of fine detail would ask for a maze that nobody can solve, so its shorter side has a limit. No
    // shape needs more than one room for each of its pixels.
    constexpr double mostRoomsAcross = 60;
    m_pixelsPerRoom = std::max(
        {meanThicknessOf(m_grey) / roomsPerStroke, std::min(m_grey.width(), m_grey.height()) / mostRoomsAcross, 1.0});
}

GridSize Silhouette::leastRooms(LatticeKind kind) const
{
    if (m_grey.isNull() || (m_exactOutline && (kind == LatticeKind::Hex || kind == LatticeKind::Triangle)))
        return {0, 0};
    // An edge of triangles is more ragged than one of squares or hexagons.
    constexpr double surplusOfTriangles = 1.3;
    const double roomsPerPixel = (kind == LatticeKind::Triangle ? surplusOfTriangles : 1) / m_pixelsPerRoom;
    const Point pitch = infoOf(kind).makePattern({.kind = kind, .rooms = {2, 2}})->pitch();
    return {qCeil(m_grey.width() * roomsPerPixel / pitch.x), qCeil(m_grey.height() * roomsPerPixel / pitch.y)};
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
        SeparatePieces::Leave, roomsPerStrokeOfFigure);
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
    return {filledImageOf(letters.united(fattener.createStroke(letters))), SeparatePieces::Join, roomsPerStrokeOfText};
}

Silhouette Silhouette::ofPicture(const QImage& picture)
{
    const QImage small = reducedPicture(picture);
    const QImage flat = onWhite(small);
    Silhouette dark(flat, SeparatePieces::Leave, roomsPerStrokeOfFigure);
    if (!dark.m_grey.isNull() || !small.hasAlphaChannel())
        return dark;
    QImage opacity = small.convertToFormat(QImage::Format_Alpha8);
    opacity.reinterpretAsFormat(QImage::Format_Grayscale8);
    opacity.invertPixels();
    return {opacity, SeparatePieces::Leave, roomsPerStrokeOfFigure};
}

std::optional<Silhouette> Silhouette::ofOutline(const QImage& picture, Filling filling)
{
    const std::optional<CellMask> filled =
        picture.isNull() ? std::nullopt : filledOutline(inkOfPicture(picture), filling);
    if (!filled)
        return std::nullopt;
    Silhouette shape = ofMask(*filled);
    shape.m_pieces = SeparatePieces::Join;
    return shape;
}

Silhouette Silhouette::ofMask(const CellMask& mask)
{
    QImage image(mask.size().width, mask.size().height, QImage::Format_Grayscale8);
    image.fill(Qt::white);
    mask.forEach([&image](Position at) { image.scanLine(at.row)[at.column] = 0; });
    return {image, SeparatePieces::Leave, roomsPerStrokeOfFigure};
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

Recipe Recipe::ofDrawing(const GenerateOptions& options, const CellMask& drawing, bool isScaled)
{
    Recipe recipe{options};
    if (isScaled || options.lattice)
        recipe.shape = Silhouette::ofMask(drawing);
    else
        recipe.options.mask = std::make_shared<CellMask>(drawing);
    return recipe;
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

bool Recipe::isLegibleAt(GridSize size) const
{
    const GridSize least = leastRoomsOfRecipe(*this);
    const GridSize rooms = roomsOfRecipe(*this, size);
    return rooms.width >= least.width && rooms.height >= least.height;
}

GenerateOptions Recipe::legibleFrom(GridSize size) const
{
    if (isLegibleAt(size))
        return at(size);
    const GridSize least = leastRoomsOfRecipe(*this);
    const GridSize given = roomsOfRecipe(*this, size);
    const GridSize rooms{std::max(given.width, least.width), std::max(given.height, least.height)};
    if (!options.lattice)
        return at({2 * rooms.width + 1, 2 * rooms.height + 1});
    Recipe finer = *this;
    finer.options.lattice->rooms = rooms;
    return finer.at(size);
}

} // namespace gridwright
