#pragma once

#include <QImage>
#include <QLineF>

#include <random>

namespace gridwright::test {

/// A seeded perfect maze as lines, within the square from (0, 0) to (1, 1).
struct DrawnMaze {
    std::vector<QLineF> walls;
    std::vector<QLineF> wallsBesideRoute; ///< Removing any of these would give a much shorter route.
    QPointF start;                        ///< The middle of an opening.
    QPointF end;                          ///< The middle of an opening, or the centre of a round maze.
    QList<QPointF> route;                 ///< The centres of the rooms from the start to the end.
    double routeLength = 0;               ///< Measured between the centres of the rooms.
    double corridor = 0;
    QString cells; ///< For a rectangular maze, its cells as cellsOf() returns them.

    static DrawnMaze rectangular(std::mt19937& random, int columns, int rows);
    static DrawnMaze hexagonal(std::mt19937& random, int columns, int rows);
    static DrawnMaze round(std::mt19937& random, int rings);
};

/// The flaws that can be added to the picture of a maze.
enum Flaw : unsigned {
    Tilt = 1 << 0,
    Perspective = 1 << 1,
    Shadow = 1 << 2,
    Blur = 1 << 3,
    Noise = 1 << 4,
    Jpeg = 1 << 5,
    Caption = 1 << 6,
    Arrows = 1 << 7,
    Inversion = 1 << 8,
    ExifTurn = 1 << 9,
    Watermark = 1 << 10,
    Table = 1 << 11,
    Dim = 1 << 12,
    Crack = 1 << 13,
    Dots = 1 << 14,
    ColourCast = 1 << 15,
    ColouredWalls = 1 << 16,
    Glare = 1 << 17,
    Clutter = 1 << 18, ///< Things on the table, and a finger on the maze's corner.
    OtherMazes = 1 << 19,
    Fading = 1 << 20,
    Pencil = 1 << 21, ///< Somebody has drawn the route.
    SquaredPaper = 1 << 22,
    ArrowsUp = 1 << 23, ///< The arrows lead from the bottom to the top.
};

struct SpoiledPicture {
    QByteArray file;
    // In pixels of the upright picture. With Dots, they are green and red.
    QPointF start;
    QPointF end;
    double scale = 0; ///< The length of the maze's side, in pixels.
    int maze = 0;     ///< With OtherMazes, its number among the four.
};

SpoiledPicture spoil(const DrawnMaze& maze, unsigned flaws, std::mt19937& random, int side = 560);

QByteArray fileOf(const QImage& image, const char* format = "PNG", int quality = -1);

} // namespace gridwright::test
