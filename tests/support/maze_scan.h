#pragma once

#include "core/grid/board.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

namespace gridwright::test {

inline constexpr QRgb scanPaper = 0xfff0ece0;
inline constexpr int scanStep = 16;

/// Returns the transform from a cell's column and row to its pixel in scanOf().
inline QTransform scanTransform()
{
    return QTransform().translate(70, 60).rotate(2).scale(scanStep, scanStep);
}

/// A PNG of a lattice maze's walls as lines on a page that lies a little askew.
inline QByteArray scanOf(const Board& maze)
{
    QImage page(maze.grid.columns() * scanStep + 120, maze.grid.rows() * scanStep + 120, QImage::Format_RGB32);
    page.fill(scanPaper);
    QPainter painter(&page);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(scanTransform());
    painter.setPen(QPen(Qt::black, 3.0 / scanStep));
    for (Position at; at.row < maze.grid.rows(); ++at.row) {
        for (at.column = 1 - at.row % 2; at.column < maze.grid.columns(); at.column += 2) {
            const QPoint half(at.column % 2, at.row % 2);
            if (maze.isWall(at))
                painter.drawLine(QPoint(at.column, at.row) - half, QPoint(at.column, at.row) + half);
        }
    }
    painter.end();
    QBuffer file;
    page.save(&file, "PNG");
    return file.data();
}

} // namespace gridwright::test
