#pragma once

#include <QPointF>
#include <QRectF>

#include <vector>

// In these coordinates, a whole number is the middle of a pixel or of a cell. A cell's x is its column.

namespace gridwright {

/// Where the points of a straightened maze lie in its picture. The default leaves them where they are.
struct Warp {
    QRectF straight;            ///< The rectangle that the nodes cover. Outside it, the warp is extrapolated.
    int side = 0;               ///< There are side x side nodes.
    std::vector<QPointF> nodes; ///< In reading order.

    QPointF pixelOf(QPointF point) const;
    QPointF straightOf(QPointF pixel) const;
};

/// Where the cells of a grid lie in the picture that they were read from.
struct CellMap {
    // The middle of each column and each row before the warp, in ascending order.
    std::vector<double> columns;
    std::vector<double> rows;
    Warp warp;

    /// Returns a map of equally large cells. `first` is the middle of the top left cell.
    static CellMap even(QSize cells, QPointF first, double step);

    QPointF pixelOf(QPointF cell) const;
    QPointF cellOf(QPointF pixel) const;
};

} // namespace gridwright
