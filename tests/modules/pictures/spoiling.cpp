#include "drawn_maze.h"
#include "support/boards.h"

#include <QBuffer>
#include <QPainter>

#include <opencv2/imgproc.hpp>

namespace gridwright::test {

namespace {

double between(std::mt19937& random, double low, double high)
{
    return std::lerp(low, high, randomBetween(random, 0, 1000) / 1000.0);
}

/// Returns the transform from the maze's unit square to the picture.
QTransform placement(unsigned flaws, std::mt19937& random, int side)
{
    QPolygonF quad = QPolygonF(QRectF(-0.34, -0.34, 0.68, 0.68)).first(4);
    if (flaws & Perspective) {
        for (QPointF& corner : quad) {
            corner.rx() += between(random, -0.05, 0.05);
            corner.ry() += between(random, -0.05, 0.05);
        }
    }
    QTransform shape;
    QTransform::squareToQuad(quad, shape);
    return shape * QTransform()
                       .translate(side / 2.0, side / 2.0)
                       .rotate(flaws & Tilt ? between(random, -9, 9) : 0)
                       .scale(side, side);
}

void drawWords(QPainter& painter, QPointF at, double height, const QString& words, const QColor& colour)
{
    constexpr int fontPixels = 40;
    QFont font = painter.font();
    font.setPixelSize(fontPixels);
    font.setBold(true);
    painter.save();
    painter.translate(at);
    painter.scale(height / fontPixels, height / fontPixels);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(0, 0, words);
    painter.restore();
}

template <typename Value>
Value anyOf(std::mt19937& random, std::initializer_list<Value> values)
{
    return values.begin()[randomBetween(random, 0, static_cast<int>(values.size()) - 1)];
}

void drawWalls(QPainter& painter, const DrawnMaze& maze, unsigned flaws, std::mt19937& random)
{
    const double width = maze.corridor * between(random, flaws & ColouredWalls ? 0.1 : 0.06, 0.2);
    QColor colour = Qt::black;
    if (flaws & ColouredWalls)
        colour = anyOf<QRgb>(random, {0xc02020, 0x2040b0, 0x208030, 0x8fb0e0, 0x703090, 0xe08020});
    QLinearGradient ink(0, between(random, 0, 1), 1, between(random, 0, 1));
    ink.setColorAt(0.2, colour);
    colour.setAlphaF(flaws & Fading ? 0.3F : 1);
    ink.setColorAt(1, colour);
    const QLineF cracked = (flaws & Crack) && !maze.wallsBesideRoute.empty() ? maze.wallsBesideRoute.front() : QLineF();
    painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap));
    for (const QLineF& wall : maze.walls) {
        const double half = (width + maze.corridor * 0.12) / wall.length() / 2;
        if (wall == cracked)
            painter.drawLines(
                QList<QLineF>{{wall.p1(), wall.pointAt(0.5 - half)}, {wall.pointAt(0.5 + half), wall.p2()}});
        else
            painter.drawLine(wall);
    }
}

/// Draws what lies under the walls.
void drawUnderlay(QPainter& painter, const DrawnMaze& maze, unsigned flaws, std::mt19937& random)
{
    if (flaws & Watermark)
        drawWords(painter, {0.05, between(random, 0.3, 0.8)}, 0.2, "SAMPLE", QColor(205, 205, 205));
    painter.setPen(QPen(QColor(185, 200, 215), maze.corridor * 0.04));
    for (int line = 0; (flaws & SquaredPaper) && line * maze.corridor < 1.01; ++line) {
        const double place = line * maze.corridor;
        painter.drawLines(QList<QLineF>{{place, -0.1, place, 1.1}, {-0.1, place, 1.1, place}});
    }
    if (flaws & Pencil) {
        QPolygonF line;
        for (const QPointF room : maze.route)
            line << room + QPointF(between(random, -0.12, 0.12), between(random, -0.12, 0.12)) * maze.corridor;
        painter.setPen(QPen(QColor(160, 160, 160), maze.corridor * 0.06));
        painter.drawPolyline(line);
    }
}

void drawSigns(QPainter& painter, const DrawnMaze& maze, unsigned flaws)
{
    if (flaws & Caption) {
        drawWords(painter, {0.1, -0.07}, 0.06, "Find the way out!", Qt::black);
        drawWords(painter, {0.3, 1.12}, 0.035, "Puzzle 17, page 4", Qt::black);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    const QPointF half(0, flaws & ArrowsUp ? -0.02 : 0.02);
    for (const QPointF middle : {maze.start - QPointF(0, 0.04), maze.end + QPointF(0, 0.04)}) {
        if (flaws & (Arrows | ArrowsUp))
            painter.drawPolygon(
                QPolygonF({middle + half, middle - half - QPointF(0.02, 0), middle - half + QPointF(0.02, 0)}));
    }
    for (const auto& [end, colour] : {std::pair(maze.end, QColor(20, 170, 60)), {maze.start, QColor(220, 30, 40)}}) {
        painter.setBrush(colour);
        if (flaws & Dots)
            painter.drawEllipse(end, maze.corridor * 0.2, maze.corridor * 0.2);
    }
}

/// Draws a spot of light that wipes out a wall beside the route.
void drawGlare(QPainter& painter, const DrawnMaze& maze, std::mt19937& random)
{
    const QPointF centre = (maze.wallsBesideRoute.empty() ? maze.walls : maze.wallsBesideRoute).back().center();
    QRadialGradient light(centre, maze.corridor * between(random, 0.9, 2));
    light.setStops({{0.6, Qt::white}, {1, QColor(255, 255, 255, 0)}});
    painter.fillRect(QRectF(-1, -1, 3, 3), light);
}

/// Draws things of any colour along the picture's edges, which are 0 and 1.
void drawClutter(QPainter& painter, std::mt19937& random)
{
    for (int thing = randomBetween(random, 3, 8); thing > 0; --thing) {
        QPointF centre(between(random, 0, 1), anyOf(random, {0.0, 1.0}));
        if (thing % 2 == 0)
            centre = centre.transposed();
        const QColor colour = QColor::fromHsv(randomBetween(random, 0, 359), randomBetween(random, 0, 255),
                                              randomBetween(random, 20, 220));
        painter.setPen(QPen(colour.darker(), 0.004));
        painter.setBrush(colour);
        const double across = between(random, 0.02, 0.08);
        painter.drawEllipse(centre, across, between(random, 0.02, 0.08));
    }
}

/// Returns the transform from the unit square to one quarter of the page.
QTransform quarterOfPage(int number)
{
    const QPoint place((number - 1) % 2, (number - 1) / 2);
    return QTransform().translate(place.x() * 0.57 - 0.01, place.y() * 0.58 - 0.02).scale(0.45, 0.45);
}

void photograph(QImage& image, unsigned flaws, std::mt19937& random)
{
    if (flaws & Shadow) {
        QPainter painter(&image);
        QLinearGradient light(0, between(random, 0, image.height()), image.width(), between(random, 0, image.height()));
        const double edge = between(random, 0.3, 0.7);
        light.setStops({{0, QColor(0, 0, 0, 10)},
                        {edge, QColor(0, 0, 0, 50)},
                        {edge + 0.04, QColor(10, 5, 0, 125)},
                        {1, QColor(10, 5, 0, 150)}});
        painter.fillRect(image.rect(), light);
    }
    if (flaws & Inversion)
        image.invertPixels();
    cv::Mat pixels(image.height(), image.width(), CV_8UC4, image.bits());
    cv::Mat colour;
    cv::cvtColor(pixels, colour, cv::COLOR_BGRA2BGR);
    if (flaws & ColourCast)
        cv::multiply(colour,
                     anyOf<cv::Scalar>(random, {{0.35, 0.8, 0.95}, {0.6, 0.8, 1}, {1, 0.8, 0.6}, {0.65, 0.9, 0.7}}),
                     colour);
    if (flaws & Dim)
        colour = colour * 0.3 + cv::Scalar(12, 18, 24);
    if (flaws & Blur)
        cv::GaussianBlur(colour, colour, {}, image.width() * between(random, 0.0012, 0.0024));
    if (flaws & Noise) {
        cv::Mat grain(colour.size(), CV_16SC3);
        cv::RNG(random()).fill(grain, cv::RNG::NORMAL, 0, flaws & Dim ? 3 : 9);
        cv::add(colour, grain, colour, {}, CV_8UC3);
    }
    cv::cvtColor(colour, pixels, cv::COLOR_BGR2BGRA);
}

/// Returns a JPEG that is stored sideways, with the EXIF tag that says to turn it clockwise.
QByteArray turnedJpeg(const QImage& image)
{
    const QByteArray note =
        QByteArray::fromHex("ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000");
    return fileOf(image.transformed(QTransform().rotate(-90)), "JPEG", 85).insert(2, note);
}

} // namespace

QByteArray fileOf(const QImage& image, const char* format, int quality)
{
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data();
}

SpoiledPicture spoil(const DrawnMaze& maze, unsigned flaws, std::mt19937& random, int side)
{
    const int number = flaws & OtherMazes ? randomBetween(random, 1, 4) : 0;
    side = flaws & OtherMazes ? side * 2 : side;
    const QTransform page = placement(flaws, random, side);
    const QTransform toPicture = number > 0 ? quarterOfPage(number) * page : page;
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(flaws & Table ? QColor(70, 60, 52) : QColor(Qt::white));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(35, 30, 25), side / 250.0));
    for (int grain = 0; (flaws & Table) && grain < side; grain += randomBetween(random, 5, side / 20))
        painter.drawLine(0, grain, side, grain + 9);
    painter.setTransform(page);
    painter.fillRect(QRectF(-0.13, -0.16, 1.26, 1.32), flaws & Glare ? QColor(225, 225, 222) : QColor(Qt::white));
    if (flaws & Clutter) {
        painter.setPen(QPen(QColor(120, 75, 60), 0.05, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(-0.5, -0.3, -0.02, 0));
        painter.setTransform(QTransform::fromScale(side, side));
        drawClutter(painter, random);
    }
    for (int other = 1; number > 0 && other <= 4; ++other) {
        painter.setTransform(quarterOfPage(other) * page);
        if (other != number)
            drawWalls(painter, DrawnMaze::rectangular(random, 9, 9), flaws & ~Crack, random);
    }
    painter.setTransform(toPicture);
    drawUnderlay(painter, maze, flaws, random);
    drawWalls(painter, maze, flaws, random);
    drawSigns(painter, maze, flaws);
    if (flaws & Glare)
        drawGlare(painter, maze, random);
    painter.end();
    photograph(image, flaws, random);
    constexpr int quickPng = 90;
    const QByteArray file = flaws & ExifTurn ? turnedJpeg(image)
                            : flaws & Jpeg   ? fileOf(image, "JPEG", randomBetween(random, 35, 80))
                                             : fileOf(image, "PNG", quickPng);
    const bool isSwapped = (flaws & (Dots | ArrowsUp)) != 0;
    return {file, toPicture.map(isSwapped ? maze.end : maze.start), toPicture.map(isSwapped ? maze.start : maze.end),
            0.68 * side * (number > 0 ? quarterOfPage(number).m11() : 1), number};
}

} // namespace gridwright::test
