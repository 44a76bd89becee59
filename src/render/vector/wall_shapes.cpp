#include "render/vector/wall_shapes.h"

#include "core/grid/lattice.h"
#include "render/lattice/lattice_painter.h"
#include "render/scene/cell_face.h"

namespace gridwright {

namespace {

constexpr std::int64_t curvesOfRectangle = 4;
constexpr std::size_t mostWallCurves = curvesOfRectangle * mostShapes;
/// Blocks that meet only at a corner would fall apart when cut. They are joined along this share of their sides.
constexpr double bridgeAtCorner = 0.2;

/// Calls `visit` with the first index, the end and the value of each run of equal values other than 0.
template <typename ValueAt, typename Visit>
void forEachRunOfValues(int count, ValueAt valueAt, Visit visit)
{
    int first = 0;
    int value = 0;
    for (int index = 0; index <= count; ++index) {
        const int next = index < count ? valueAt(index) : 0;
        if (next == value)
            continue;
        if (value != 0)
            visit(first, index, value);
        first = index;
        value = next;
    }
}

/// Finds the curves of the walls among squares. It stops soon after it has more than mostWallCurves.
class SquareWalls {
public:
    explicit SquareWalls(const Scene& scene)
        : m_grid(scene.board.grid), m_layout(scene.layout), m_isWall(scene.board.legend.tableOf(Role::Wall))
    {
    }

    /// Whether each wall is a post, or lies between two posts.
    bool areAllLines() const
    {
        if (!m_layout.hasThinWalls())
            return false;
        for (Position at; at.row < m_grid.rows(); ++at.row) {
            for (at.column = 0; at.column < m_grid.columns(); ++at.column) {
                const Position toPost{at.row % 2, at.column % 2};
                if (isWall(at) && (toPost == Position{1, 1} || !isWall(at - toPost) || !isWall(at + toPost)))
                    return false;
            }
        }
        return true;
    }

    std::vector<Curve> middleLines() const
    {
        std::vector<Curve> lines;
        const auto addLine = [&](Position from, Position to) {
            if (from != to)
                lines.push_back({pointOf(m_layout.centreOf(from)), pointOf(m_layout.centreOf(to))});
        };
        for (int row = 0; row < m_grid.rows() && lines.size() <= mostWallCurves; row += 2) {
            forEachRunOfValues(
                m_grid.columns(),
                [&](int column) {
                    return wallsAt({row, column});
                },
                [&](int first, int end, int) {
                    addLine({row, first}, {row, end - 1});
                });
        }
        for (int column = 0; column < m_grid.columns() && lines.size() <= mostWallCurves; column += 2) {
            forEachRunOfValues(
                m_grid.rows(),
                [&](int row) {
                    return wallsAt({row, column});
                },
                [&](int first, int end, int) {
                    addLine({first, column}, {end - 1, column});
                });
        }
        return lines;
    }

    std::vector<Curve> borderOfLonePosts() const
    {
        std::vector<Curve> border;
        for (Position at; at.row < m_grid.rows() && border.size() <= mostWallCurves; at.row += 2) {
            for (at.column = 0; at.column < m_grid.columns(); at.column += 2) {
                const auto hasWall = [&](Direction side) { return isWall(at + offsetOf(side)); };
                if (!isWall(at) || std::ranges::any_of(straightDirections, hasWall))
                    continue;
                const std::array corners{at, at + Position{0, 1}, at + Position{1, 1}, at + Position{1, 0}};
                for (std::size_t index = 0; index < corners.size(); ++index)
                    border.push_back(lineBetweenCorners(corners[index], corners[(index + 1) % corners.size()], true));
            }
        }
        return border;
    }

    /// It runs clockwise round the walls.
    std::vector<Curve> border() const
    {
        std::vector<Curve> lines;
        for (int row = 0; row <= m_grid.rows() && lines.size() <= mostWallCurves; ++row) {
            forEachRunOfValues(
                m_grid.columns(),
                [&](int column) {
                    return wallsAt({row, column}) - wallsAt({row - 1, column});
                },
                [&](int first, int end, int sign) {
                    lines.push_back(lineBetweenCorners({row, first}, {row, end}, sign > 0));
                });
        }
        for (int column = 0; column <= m_grid.columns() && lines.size() <= mostWallCurves; ++column) {
            forEachRunOfValues(
                m_grid.rows(),
                [&](int row) {
                    return wallsAt({row, column - 1}) - wallsAt({row, column});
                },
                [&](int first, int end, int sign) {
                    lines.push_back(lineBetweenCorners({first, column}, {end, column}, sign > 0));
                });
        }
        return lines;
    }

private:
    bool isWall(Position at) const { return m_grid.contains(at) && m_isWall[m_grid.at(at)]; }
    int wallsAt(Position at) const { return isWall(at) ? 1 : 0; }

    /// Between the top left corners of two cells.
    Curve lineBetweenCorners(Position from, Position to, bool isForwards) const
    {
        const auto cornerOf = [this](Position at) {
            return pointOf(m_layout.origin()) + Point{m_layout.edge(at.column), m_layout.edge(at.row)};
        };
        return {cornerOf(isForwards ? from : to), cornerOf(isForwards ? to : from)};
    }

    const Grid& m_grid;
    const CellLayout& m_layout;
    std::array<bool, 256> m_isWall;
};

/// The lines between the rooms of a lattice with passages, in its own coordinates.
std::vector<Curve> wallLinesOfLattice(const Board& board, const Lattice& lattice)
{
    const std::array<bool, 256> isClosed = board.legend.blockingTable();
    std::vector<Curve> lines;
    std::vector<Curve> ofRoom;
    lattice.forEachRoom([&](Position room) {
        if (board.isOutside(room))
            return;
        DirectionSet open;
        DirectionSet shared;
        lattice.forEachExit(room, [&](const Exit& exit) {
            if (!isClosed[board.grid.at(exit.passage)])
                open.insert(exit.direction);
            if (exit.to > room && !board.isOutside(exit.to))
                shared.insert(exit.direction);
        });
        lattice.wallsOf(room, open, shared, ofRoom);
        lines.insert(lines.end(), ofRoom.begin(), ofRoom.end());
    });
    return lines;
}

/// The border of the cells that are walls, on a lattice without passages.
std::vector<Curve> wallBorderOfLattice(const Board& board, const Lattice& lattice)
{
    std::vector<Curve> border;
    lattice.forEachRoom([&](Position room) {
        if (board.roleAt(room) != Role::Wall)
            return;
        lattice.forEachExit(room, [&](const Exit& exit) {
            if (!lattice.isStairs(exit.direction) && (!exit.leadsToRoom() || board.roleAt(exit.to) != Role::Wall))
                border.push_back(lattice.edgeOf({room, exit.direction}));
        });
    });
    return border;
}

CurvePaths placedOnSurface(CurvePaths paths, const CellLayout& layout)
{
    for (CurvePath& path : paths) {
        for (Curve& curve : path.curves)
            curve = curve.scaledBy(layout.roomPitch()).movedBy(pointOf(layout.origin()));
    }
    return paths;
}

bool fitsIntoDrawing(std::size_t curves)
{
    // A curve takes half the memory of a shape while it is being joined.
    if (curves <= mostWallCurves)
        requireMemoryForShapes(curves / 2);
    return curves <= mostWallCurves;
}

bool fitsIntoDrawing(const Lattice& lattice)
{
    constexpr std::int64_t shapesPerRoom = 8;
    const std::int64_t shapes = lattice.roomCount() * shapesPerRoom;
    if (shapes <= mostShapes)
        requireMemoryForShapes(shapes);
    return shapes <= mostShapes;
}

} // namespace

void WallShapes::draw(VectorCanvas& canvas) const
{
    canvas.drawShape(areas, Qt::NoPen, pen.color());
    canvas.drawLines(lines, pen);
}

QRgb usualWallColour(const Scene& scene)
{
    const std::optional<Cell> wall = scene.board.legend.preferred(Role::Wall);
    return wall ? colourOfSymbol(scene.board.legend, *wall, scene.theme) : scene.theme.wall;
}

std::optional<WallShapes> wallShapesOf(const Scene& scene)
{
    const CellLayout& layout = scene.layout;
    const QColor colour(usualWallColour(scene));
    if (const Lattice* const lattice = layout.lattice()) {
        if (!fitsIntoDrawing(*lattice))
            return std::nullopt;
        WallShapes shapes{.pen = QPen(colour, layout.wallWidth() * shareOfWallWidthOn(*lattice), Qt::SolidLine,
                                      Qt::RoundCap, Qt::RoundJoin)};
        if (lattice->hasPassages())
            shapes.lines = placedOnSurface(joinedLines(wallLinesOfLattice(scene.board, *lattice)), layout);
        else
            shapes.areas = placedOnSurface(outlinesOfArea(wallBorderOfLattice(scene.board, *lattice), 0), layout);
        return shapes;
    }
    const SquareWalls walls(scene);
    const bool areLines = walls.areAllLines();
    const std::vector<Curve> lines = areLines ? walls.middleLines() : std::vector<Curve>();
    const std::vector<Curve> border = areLines ? walls.borderOfLonePosts() : walls.border();
    if (!fitsIntoDrawing(lines.size() + border.size()))
        return std::nullopt;
    return WallShapes{joinedLines(lines), QPen(colour, layout.wallWidth(), Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin),
                      outlinesOfArea(border, 0)};
}

std::optional<CurvePaths> cuttingOutlinesOf(const Scene& scene)
{
    const CellLayout& layout = scene.layout;
    const Lattice* const lattice = layout.lattice();
    if (!lattice) {
        const std::vector<Curve> border = SquareWalls(scene).border();
        if (!fitsIntoDrawing(border.size()))
            return std::nullopt;
        return outlinesOfArea(border, bridgeAtCorner * layout.scale());
    }
    if (!fitsIntoDrawing(*lattice))
        return std::nullopt;
    const double width = layout.wallWidth() / layout.roomPitch();
    return placedOnSurface(lattice->hasPassages()
                               ? outlinesOfLines(wallLinesOfLattice(scene.board, *lattice), width)
                               : outlinesOfArea(wallBorderOfLattice(scene.board, *lattice), bridgeAtCorner),
                           layout);
}

} // namespace gridwright
