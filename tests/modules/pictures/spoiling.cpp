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

void drawPage(QPainter& painter, const DrawnMaze& maze, unsigned flaws, std::mt19937& random)
{
    const double width = maze.corridor * between(random, 0.06, 0.2);
    painter.fillRect(QRectF(-0.13, -0.16, 1.26, 1.32), Qt::white);
    if (flaws & Watermark)
        drawWords(painter, {0.05, between(random, 0.3, 0.8)}, 0.2, "SAMPLE", QColor(205, 205, 205));
    const QLineF cracked = (flaws & Crack) && !maze.wallsBesideRoute.empty() ? maze.wallsBesideRoute.front() : QLineF();
    painter.setPen(QPen(Qt::black, width, Qt::SolidLine, Qt::RoundCap));
    for (const QLineF& wall : maze.walls) {
        const double half = (width + maze.corridor * 0.12) / wall.length() / 2;
        if (wall == cracked)
            painter.drawLines(
                QList<QLineF>{{wall.p1(), wall.pointAt(0.5 - half)}, {wall.pointAt(0.5 + half), wall.p2()}});
        else
            painter.drawLine(wall);
    }
    if (flaws & Caption) {
        drawWords(painter, {0.1, -0.07}, 0.06, "Find the way out!", Qt::black);
        drawWords(painter, {0.3, 1.12}, 0.035, "Puzzle 17, page 4", Qt::black);
    }
    painter.setPen(Qt::NoPen);
    for (const QPointF tip : {maze.start - QPointF(0, 0.02), maze.end + QPointF(0, 0.06)}) {
        painter.setBrush(Qt::black);
        if (flaws & Arrows)
            painter.drawPolygon(QPolygonF({tip, tip + QPointF(-0.02, -0.04), tip + QPointF(0.02, -0.04)}));
    }
    for (const auto& [end, colour] : {std::pair(maze.end, QColor(20, 170, 60)), {maze.start, QColor(220, 30, 40)}}) {
        painter.setBrush(colour);
        if (flaws & Dots)
            painter.drawEllipse(end, maze.corridor * 0.2, maze.corridor * 0.2);
    }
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
    const QTransform toPicture = placement(flaws, random, side);
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(flaws & Table ? QColor(70, 60, 52) : QColor(Qt::white));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(35, 30, 25), side / 250.0));
    for (int grain = 0; (flaws & Table) && grain < side; grain += randomBetween(random, 5, side / 20))
        painter.drawLine(0, grain, side, grain + 9);
    painter.setTransform(toPicture);
    drawPage(painter, maze, flaws, random);
    painter.end();
    photograph(image, flaws, random);
    constexpr int quickPng = 90;
    const QByteArray file = flaws & ExifTurn ? turnedJpeg(image)
                            : flaws & Jpeg   ? fileOf(image, "JPEG", randomBetween(random, 35, 80))
                                             : fileOf(image, "PNG", quickPng);
    const bool isSwapped = (flaws & Dots) != 0;
    return {file, toPicture.map(isSwapped ? maze.end : maze.start), toPicture.map(isSwapped ? maze.start : maze.end),
            0.68 * side};
}

} // namespace gridwright::test
