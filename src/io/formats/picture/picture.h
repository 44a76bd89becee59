#pragma once

#include "core/grid/board.h"
#include "core/grid/cell_mask.h"
#include "core/rules/route.h"
#include "io/files/file_path.h"
#include "io/formats/picture/cell_map.h"
#include "io/formats/picture/picture_setup.h"

#include <QByteArray>
#include <QRect>
#include <QSize>

class QImage;

namespace gridwright {

/// Where a robot's map lies in the world.
struct MapScale {
    double metres = 0; ///< The side of a cell.
    QPointF origin;    ///< The position of the map's bottom left corner.
    double yaw = 0;

    double cellsIn(double length) const;
    QPointF worldOf(Position at, GridSize size) const;
    bool operator==(const MapScale&) const = default;
};

/// What a save needs to write a robot's map in the greys that its YAML expects.
struct MapGreys {
    enum class Space { Free, Occupied, Unknown };

    std::array<Space, 256> spaceOfGrey{};
    std::array<std::uint8_t, 3> greyOfSpace{}; ///< The grey to write for a cell that was edited.
    QByteArray ofCells;                        ///< Row by row, as they were read.
    QByteArray settings;                       ///< The YAML's values on one line, without the name of the image.
};

/// What is kept of the picture that a grid was read from. It is immutable.
struct Picture {
    QByteArray file;
    QSize size;   ///< After turning the picture upright. All pixel positions refer to that.
    int page = 1; ///< The page of a PDF that was read, from 1.
    int pages = 1;
    /// The box around each maze, in reading order. The list is empty unless there are several.
    QList<QRect> mazeBoxes;
    CellMap map;
    CellMask walls;   ///< The walls as they were read, before any edit.
    CellMask unclear; ///< The cells that may have been misread. The mask has no size if the reading is exact.
    /// The usual width of a corridor, if the cells are pixels. It is 0 if they are rooms or blocks.
    double corridor = 0;
    std::optional<MapScale> scale;
    std::optional<MapGreys> greys; ///< Only a robot's map has them.
    FilePath namedFile;            ///< The image that a map's YAML names, with every link followed.
    bool isOwnMap = false;         ///< A robot's map that Gridwright saved, and so may save again.

    /// The settings that were found or given. It is not set for an exported picture or a robot's map, which need none.
    std::optional<PictureSetup> found;
    // These images are for the window. They are null if they would show no more than the cells do.
    std::shared_ptr<const QImage> preview;
    std::shared_ptr<const QImage> straight;
    QRectF straightCells; ///< What `straight` spans, margins included.

    /// False once rows or columns were added or removed.
    bool fits(const Board& board) const { return board.grid.size() == walls.size(); }
    QPointF pixelOf(Position at) const { return map.pixelOf(QPointF(at.column, at.row)); }
    /// Returns the nearest cell.
    Position cellOf(QPointF pixel) const;
};

/// Returns the open cell nearest to a point, which may lie outside the grid. In a maze of rooms, the cell is a room or
/// an opening.
std::optional<Position> openCellNear(const Board& board, QPointF cell);

/// Returns the route as a line in cell coordinates. If the cells are pixels, the line is smoothed and follows the
/// middle of the corridors.
std::vector<QPointF> lineOf(const Route& route, const Board& board, const Picture& picture);

/// Returns the length of the line in pixels.
double lengthOf(const std::vector<QPointF>& line, const Picture& picture);

} // namespace gridwright
