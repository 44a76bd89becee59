#include "io/formats/save/route_text.h"

#include "core/grid/lattice.h"
#include "core/rules/move_names.h"

#include <QPointF>

#include <cmath>
#include <utility>

namespace gridwright {

namespace {

/// Collects short texts, and hands them to a sink in large pieces.
class PieceWriter {
public:
    PieceWriter(const ByteSink& sink, std::string newline) : m_sink(sink), m_newline(std::move(newline)) {}

    /// Words on one line have a space between them.
    void addWord(std::string_view word)
    {
        constexpr std::size_t pieceBytes = 1 << 16;
        if (m_piece.size() >= pieceBytes) {
            m_isAccepted = m_isAccepted && m_sink(m_piece);
            m_piece.clear();
        }
        m_piece.append(std::exchange(m_separator, " ")).append(word);
    }
    void endLine()
    {
        m_piece += m_newline;
        m_separator = {};
    }
    void addLine(std::string_view line)
    {
        addWord(line);
        endLine();
    }
    bool finish() { return m_isAccepted && m_sink(m_piece); }

private:
    const ByteSink& m_sink;
    std::string m_newline;
    std::string m_piece;
    std::string_view m_separator;
    bool m_isAccepted = true;
};

/// The room that a step enters or cuts across, if there is one.
std::optional<Position> roomOfStep(Position from, Position to, Direction move)
{
    const Tiling rooms = Tiling::rooms();
    if (rooms.isPlace(to))
        return to;
    for (const Position beside : {Position{from.row, to.column}, Position{to.row, from.column}}) {
        if (isDiagonal(move) && rooms.isPlace(beside))
            return beside;
    }
    return std::nullopt;
}

/// The same route through a maze of square rooms, with rooms in place of cells. If an end is an opening, the route
/// begins or stops in the room behind it.
Route routeOfRooms(const Route& route, GridSize size)
{
    const auto roomOfCell = [](Position cell) { return Position{cell.row / 2, cell.column / 2}; };
    Route rooms{.start = roomOfCell(Tiling::rooms().nearestPlace(route.start, size))};
    std::optional<Position> lastRoom;
    std::optional<Direction> jump; // The move through a portal or off an edge, if there was one since the last room.
    Position from = route.start;
    std::size_t index = 0;
    route.forEachCell([&](Position at) {
        const Direction move = index > 0 ? route.moves[index - 1] : Direction::Up;
        if (index > 0 && at != from + offsetOf(move))
            jump = move;
        ++index;
        const std::optional<Position> cell = roomOfStep(std::exchange(from, at), at, move);
        if (!cell)
            return;
        const Position room = roomOfCell(*cell);
        if (!lastRoom) {
            rooms.start = room;
        } else if (jump) {
            rooms.landings.push_back({rooms.moves.size(), room});
            rooms.moves.push_back(*jump);
        } else if (room != *lastRoom) {
            const auto* const offset = std::ranges::find(directionOffsets, room - *lastRoom);
            rooms.moves.push_back(static_cast<Direction>(offset - directionOffsets.begin()));
        }
        lastRoom = room;
        jump.reset();
    });
    return rooms;
}

void addCommands(const Route& route, Direction facing, PieceWriter& writer)
{
    for (const Direction move : route.moves) {
        const int quartersClockwise = (static_cast<int>(move) - static_cast<int>(facing) + 4) % 4;
        if (quartersClockwise == 3) {
            writer.addWord("L");
        } else {
            for (int turn = 0; turn < quartersClockwise; ++turn)
                writer.addWord("R");
        }
        writer.addWord("F");
        facing = move;
    }
    writer.endLine();
}

/// The ends and the turns of the route, in cells from the grid's top left corner. The grid of a lattice with passages
/// is no picture of its maze, so there they are the centres of rooms as they are drawn.
std::vector<QPointF> turningPointsOf(const Route& route, const Tiling& tiling)
{
    std::vector<QPointF> points;
    if (!route.line.empty()) {
        for (const HalfPoint point : route.line)
            points.emplace_back(point.x / 2.0, point.y / 2.0);
        return points;
    }
    const auto goesStraightOn = [](QPointF in, QPointF out) {
        constexpr double rounding = 1e-9;
        return std::abs(in.x() * out.y() - in.y() * out.x()) < rounding && QPointF::dotProduct(in, out) > 0;
    };
    auto landing = route.landings.begin();
    std::size_t index = 0;
    bool mayMoveLast = false;
    route.forEachCell([&](Position at) {
        const bool hasLanded = landing != route.landings.end() && landing->move + 1 == index;
        if (hasLanded)
            ++landing;
        ++index;
        // Both sides of a jump are points, even if they lie in line with the rest.
        const bool hasJumped = hasLanded && !tiling.hasLatticePassages();
        const Point centre =
            tiling.hasLatticePassages() ? tiling.lattice()->centreOf(at) : Point{at.column + 0.5, at.row + 0.5};
        const QPointF point(centre.x, centre.y);
        if (mayMoveLast && !hasJumped &&
            goesStraightOn(points.back() - points[points.size() - 2], point - points.back()))
            points.pop_back();
        points.push_back(point);
        mayMoveLast = points.size() > 1 && !hasJumped;
    });
    return points;
}

/// With up to six decimals, and without an exponent or a sign on zero.
std::string waypointNumber(double number)
{
    constexpr int decimals = 6;
    std::string text = QByteArray::number(number, 'f', decimals).toStdString();
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.')
        text.pop_back();
    return text == "-0" ? "0" : text;
}

/// The yaw is that of the leg that leaves a point. At the end it is that of the leg that arrives.
void addWaypoints(const Route& route, const Board& board, PieceWriter& writer)
{
    std::vector<QPointF> points = turningPointsOf(route, board.tiling);
    if (const std::optional<MapScale>& scale = board.placement.scale()) {
        for (QPointF& point : points) {
            const Point world = scale->worldOfPoint({point.x(), point.y()}, board.grid.size());
            point = {world.x, world.y};
        }
    }
    writer.addLine("x,y,yaw");
    double yaw = 0;
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (index + 1 < points.size())
            yaw = std::atan2(points[index + 1].y() - points[index].y(), points[index + 1].x() - points[index].x());
        writer.addLine(waypointNumber(points[index].x()) + ',' + waypointNumber(points[index].y()) + ',' +
                       waypointNumber(yaw));
    }
}

} // namespace

void forEachMoveName(const Route& route, const Tiling& tiling, const std::function<void(std::string_view)>& visit)
{
    std::size_t index = 0;
    route.forEachCell([&](Position at) {
        if (index == route.moves.size())
            return;
        visit(nameOfMove(tiling, at, route.moves[index++]));
    });
}

std::optional<JobError> whyNotInForm(const Route& route, const Tiling& tiling, RouteForm form)
{
    if (form != RouteForm::Commands)
        return std::nullopt;
    if (tiling.lattice() || !route.line.empty())
        return JobError{.kind = JobError::Kind::NoCommands, .at = {route.start}};
    // Among rooms, a diagonal only cuts across a room from one of its sides to the next.
    const auto other = std::ranges::find_if(route.moves, [&tiling](Direction move) {
        return move == Direction::Portal || (isDiagonal(move) && !tiling.isRooms());
    });
    std::optional<JobError> error;
    auto move = route.moves.begin();
    route.forEachCell([&](Position at) {
        if (move == route.moves.end())
            return;
        if (move++ == other)
            error = JobError{.kind = JobError::Kind::NoCommands, .at = {at}};
    });
    return error;
}

bool writeRoute(const Route& route, const Board& board, RouteForm form, Direction facing, const std::string& newline,
                const ByteSink& sink)
{
    PieceWriter writer(sink, newline);
    if (form == RouteForm::Waypoints) {
        addWaypoints(route, board, writer);
        return writer.finish();
    }
    const Route rooms = board.tiling.isRooms() ? routeOfRooms(route, board.grid.size()) : Route();
    const Route& counted = board.tiling.isRooms() ? rooms : route;
    if (form == RouteForm::Cells) {
        counted.forEachCell(
            [&writer](Position at) { writer.addLine(std::to_string(at.row) + ',' + std::to_string(at.column)); });
    } else if (form == RouteForm::Commands) {
        addCommands(counted, facing, writer);
    } else {
        forEachMoveName(counted, board.tiling, [&writer](std::string_view name) { writer.addWord(name); });
        writer.endLine();
    }
    return writer.finish();
}

} // namespace gridwright
