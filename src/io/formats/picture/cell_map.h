#pragma once

#include <QPointF>
#include <QRectF>

#include <vector>

// A whole number is the middle of a pixel, and likewise of a cell, whose x is its column.

namespace gridwright {

/// Where the points of a straightened maze lie in its picture. The default leaves them where they are.
struct Warp {
    QRectF straight;            ///< What the nodes span. Beyond it, the outermost are continued.
    int side = 0;               ///< There are side x side nodes.
    std::vector<QPointF> nodes; ///< In reading order.

    QPointF pixelOf(QPointF point) const;
    QPointF straightOf(QPointF pixel) const;
};

/// Where the cells of a grid lie in the picture that they were read from.
struct CellMap {
    // The middle of each column and each row before the warp, rising.
    std::vector<double> columns;
    std::vector<double> rows;
    Warp warp;

    /// Cells of one size, the first with its middle at `first`.
    static CellMap even(QSize cells, QPointF first, double step);

    QPointF pixelOf(QPointF cell) const;
    QPointF cellOf(QPointF pixel) const;
};

} // namespace gridwright
