#pragma once

#include "core/grid/board.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

namespace gridwright::test {

/// A PNG of a lattice maze's walls as lines on a page that lies a little askew.
inline QByteArray scanOf(const Board& maze)
{
    constexpr int step = 16;
    QImage page(maze.grid.columns() * step + 120, maze.grid.rows() * step + 120, QImage::Format_RGB32);
    page.fill(0xfff0ece0);
    QPainter painter(&page);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(70, 60);
    painter.rotate(2);
    painter.setPen(QPen(Qt::black, 3));
    for (Position at; at.row < maze.grid.rows(); ++at.row) {
        for (at.column = 1 - at.row % 2; at.column < maze.grid.columns(); at.column += 2) {
            const QPoint half(at.column % 2, at.row % 2);
            if (maze.isWall(at))
                painter.drawLine((QPoint(at.column, at.row) - half) * step, (QPoint(at.column, at.row) + half) * step);
        }
    }
    painter.end();
    QBuffer file;
    page.save(&file, "PNG");
    return file.data();
}

} // namespace gridwright::test
