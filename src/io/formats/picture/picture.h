#pragma once

#include "core/grid/board.h"
#include "core/grid/cell_mask.h"
#include "core/rules/route.h"
#include "io/files/file_path.h"
#include "io/formats/picture/cell_map.h"
#include "io/formats/picture/picture_setup.h"

#include <QByteArray>
#include <QSize>

class QImage;

namespace gridwright {

/// Where a robot's map lies in the world.
struct MapScale {
    double metres = 0; ///< The side of a cell.
    QPointF origin;    ///< Of the map's bottom left corner.
    double yaw = 0;

    double cellsIn(double length) const;
    QPointF worldOf(Position at, GridSize size) const;
    bool operator==(const MapScale&) const = default;
};

/// What a save needs to write a robot's map in the greys that its YAML expects.
struct MapGreys {
    enum class Space { Free, Occupied, Unknown };

    std::array<Space, 256> spaceOfGrey{};
    std::array<std::uint8_t, 3> greyOfSpace{}; ///< For a cell that was edited.
    QByteArray ofCells;                        ///< Row by row, as they were read.
    QByteArray settings;                       ///< The YAML's values on one line, without the name of the image.
};

/// What stays of the picture that a grid was read from. Immutable.
struct Picture {
    QByteArray file;
    QSize size; ///< Upright, as are all pixels here.
    CellMap map;
    CellMask walls;   ///< As they were read, before any edit.
    CellMask unclear; ///< The cells that may be the other of wall and floor. Without a size where all is exact.
    /// The usual width of a corridor in cells, where those are pixels. 0 where they are rooms or blocks.
    double corridor = 0;
    std::optional<MapScale> scale;
    std::optional<MapGreys> greys; ///< Only a robot's map has them.
    FilePath namedFile;            ///< The image that a map's YAML names, with every link followed.
    bool isOwnMap = false;         ///< A robot's map that Gridwright saved, and so may save again.

    /// What was found, or taken from the setup. Nothing for an export or a robot's map, which say it themselves.
    std::optional<PictureSetup> found;
    // For the window, and null where the cells show as much.
    std::shared_ptr<const QImage> preview;
    std::shared_ptr<const QImage> straight;
    QRectF straightCells; ///< What `straight` spans, margins included.

    /// False once rows or columns were added or removed.
    bool fits(const Board& board) const { return board.grid.size() == walls.size(); }
    QPointF pixelOf(Position at) const { return map.pixelOf(QPointF(at.column, at.row)); }
    /// The nearest one.
    Position cellOf(QPointF pixel) const;
};

/// The open cell that is nearest to a place, which may lie outside the grid. Among rooms, a room or an opening.
std::optional<Position> openCellNear(const Board& board, QPointF cell);

/// The route as a line through cells. Where those are pixels, it is smooth and keeps to the middle of the corridors.
std::vector<QPointF> lineOf(const Route& route, const Board& board, const Picture& picture);

/// In pixels.
double lengthOf(const std::vector<QPointF>& line, const Picture& picture);

} // namespace gridwright
