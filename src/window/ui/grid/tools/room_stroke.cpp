#include "window/ui/grid/tools/room_stroke.h"

#include "window/ui/grid/view/grid_view.h"

namespace gridwright {

namespace {

// The next post or room is two cells away. The stroke goes there once the pointer has moved this many cells towards it.
constexpr double cellsToGoStraight = 1.3;
constexpr double cellsToTurn = 1.5;

} // namespace

Position RoomStroke::targetCell(const DragStart& start)
{
    const Position at = start.cell();
    if (drawsInRooms(start.symbol, start.board()))
        return {static_cast<int>(std::floor(start.gridPoint.y() / 2)) * 2 + 1,
                static_cast<int>(std::floor(start.gridPoint.x() / 2)) * 2 + 1};
    // On a post but away from its centre, the press is aimed at the wall on that side.
    constexpr double onPost = 0.2;
    const QPointF lean = start.gridPoint - placeOfCell(at);
    if (((at.row | at.column) & 1) != 0 || std::max(std::abs(lean.x()), std::abs(lean.y())) < onPost)
        return at;
    if (std::abs(lean.x()) > std::abs(lean.y()))
        return at + Position{0, lean.x() < 0 ? -1 : 1};
    return at + Position{lean.y() < 0 ? -1 : 1, 0};
}

double RoomStroke::withHandTolerance(double cells) const
{
    constexpr double tolerancePixels = 13;
    return m_start.isByKeys ? cells : std::max(cells, tolerancePixels / m_start.view.camera().scale());
}

void RoomStroke::moveTo(QPointF gridPoint)
{
    m_gridPoint = gridPoint;
    const QPointF way = gridPoint - m_start.gridPoint;
    if (!m_node && std::max(std::abs(way.x()), std::abs(way.y())) >= withHandTolerance(1))
        beginStroke();
    // The pointer has to move further to turn the stroke than to continue it.
    const double straight = withHandTolerance(cellsToGoStraight);
    const double aside = withHandTolerance(cellsToTurn);
    if (m_node)
        advance(m_runsAcross ? straight : aside, m_runsAcross ? aside : straight);
}

// The row or column along which the pointer first moves decides between posts and rooms. The stroke begins at the last
// post or room that lies at or behind the press.
void RoomStroke::beginStroke()
{
    const QPointF way = m_gridPoint - m_start.gridPoint;
    m_runsAcross = std::abs(way.x()) > std::abs(way.y());
    Position node = drawsInRooms(m_start.symbol, m_start.board()) ? targetCell(m_start) : m_start.cell();
    const bool isBetweenNodes = ((node.row ^ node.column) & 1) != 0;
    if (isBetweenNodes && m_runsAcross)
        node.column -= way.x() < 0 ? -1 : 1;
    else if (isBetweenNodes)
        node.row -= way.y() < 0 ? -1 : 1;
    m_node = node;
}

void RoomStroke::advance(double reachAcross, double reachDown)
{
    const auto steps = [](double way, double reach) {
        if (std::abs(way) < reach)
            return 0;
        const double nodes = std::floor((std::abs(way) - std::min(reach, cellsToTurn)) / 2) + 1;
        return 2 * static_cast<int>(std::copysign(nodes, way));
    };
    const QPointF way = m_gridPoint - placeOfCell(*m_node);
    const Position step{steps(way.y(), reachDown), steps(way.x(), reachAcross)};
    if (step == Position{})
        return;
    m_runsAcross = std::abs(step.column) > std::abs(step.row);
    const Board& board = m_start.board();
    const bool fillsRooms = drawsInRooms(m_start.symbol, board);
    const Symbol symbol = board.tiling.isPlace(*m_node) && !fillsRooms ? floorSymbol(board) : m_start.symbol;
    const Shape line = m_start.brush.widened(latticeLineShape(*m_node, *m_node + step), board.tiling, symbol.role);
    // Carving a passage keeps what lies in the rooms, and drawing another symbol keeps the walls.
    if (m_start.symbol.role == Role::Wall)
        m_start.paint(cellsBetweenRooms(line), symbol);
    else
        m_start.paint(fillsRooms ? roomsOf(line) : line, symbol);
    m_node = *m_node + step;
}

void RoomStroke::finish()
{
    constexpr double never = 1e9;
    if (m_node)
        advance(m_runsAcross ? 1 : never, m_runsAcross ? never : 1);
    else
        click();
}

void RoomStroke::click() const
{
    const Board& board = m_start.board();
    const Position at = targetCell(m_start);
    const bool removes = m_start.symbol.role == Role::Wall && board.grid.contains(at) && board.isWall(at);
    const Shape dab = m_start.brush.widened({{at.row, at.column, 1}}, board.tiling, m_start.symbol.role);
    m_start.paint(drawsInRooms(m_start.symbol, board) ? roomsOf(dab) : dab,
                  removes ? floorSymbol(board) : m_start.symbol);
}

Shape RoomStroke::preview() const
{
    const Position at = targetCell(m_start);
    return m_node || m_start.board().tiling.isPlace(at) ? Shape() : m_start.mirrored({{at.row, at.column, 1}});
}

} // namespace gridwright
