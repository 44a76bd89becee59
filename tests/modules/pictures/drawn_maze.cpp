#include "drawn_maze.h"

#include "support/boards.h"

#include <QPolygonF>

#include <map>
#include <numbers>

namespace gridwright::test {

namespace {

/// Rooms as polygons. Two that share an edge are neighbours.
class Rooms {
public:
    void add(const QPolygonF& corners)
    {
        const auto keyOf = [](QPointF point) { return std::pair(qRound(point.x() * 1e5), qRound(point.y() * 1e5)); };
        QPointF middle;
        for (qsizetype corner = 0; corner < corners.size(); ++corner) {
            const QLineF line(corners[corner], corners[(corner + 1) % corners.size()]);
            Edge& edge = m_edges[keyOf(line.center())];
            edge.line = line;
            edge.rooms.push_back(static_cast<int>(m_middles.size()));
            middle += corners[corner] / static_cast<double>(corners.size());
        }
        m_middles.push_back(middle);
    }

    /// Opens the border nearest to `entry`, and likewise to `exit` unless that is the middle of a room.
    DrawnMaze carve(std::mt19937& random, QPointF entry, QPointF exit, double corridor)
    {
        DrawnMaze maze{.corridor = corridor};
        const int first = openBorder(entry, maze.start);
        const auto centre = std::ranges::find(m_middles, exit);
        maze.end = exit;
        const int last =
            centre != m_middles.end() ? static_cast<int>(centre - m_middles.begin()) : openBorder(exit, maze.end);

        std::vector<double> distances(m_middles.size(), -1);
        distances[first] = QLineF(maze.start, m_middles[first]).length();
        std::vector<int> route;
        for (std::vector<int> trail{first}; !trail.empty();) {
            if (trail.back() == last)
                route = trail;
            std::vector<Edge*> onward;
            for (auto& [key, edge] : m_edges) {
                if (edge.rooms.size() == 2 && std::ranges::count(edge.rooms, trail.back()) == 1 &&
                    distances[edge.beyond(trail.back())] < 0)
                    onward.push_back(&edge);
            }
            if (onward.empty()) {
                trail.pop_back();
                continue;
            }
            Edge& passage = *onward[randomBetween(random, 0, static_cast<int>(onward.size()) - 1)];
            const int next = passage.beyond(trail.back());
            passage.isOpen = true;
            distances[next] = distances[trail.back()] + QLineF(m_middles[trail.back()], m_middles[next]).length();
            trail.push_back(next);
        }
        for (const int room : route)
            maze.route << m_middles[room];
        maze.routeLength = distances[last] + QLineF(m_middles[last], maze.end).length();
        for (const auto& [key, edge] : m_edges) {
            const auto isOnRoute = [&route](int room) { return std::ranges::count(route, room) == 1; };
            const bool isShortCut =
                edge.rooms.size() == 2 && std::ranges::all_of(edge.rooms, isOnRoute) &&
                std::abs(distances[edge.rooms[0]] - distances[edge.rooms[1]]) > maze.routeLength / 3;
            if (!edge.isOpen)
                maze.walls.push_back(edge.line);
            if (!edge.isOpen && isShortCut)
                maze.wallsBesideRoute.push_back(edge.line);
        }
        return maze;
    }

private:
    struct Edge {
        QLineF line;
        std::vector<int> rooms;
        bool isOpen = false;

        int beyond(int room) const { return rooms[0] + rooms[1] - room; }
    };

    int openBorder(QPointF near, QPointF& middle)
    {
        Edge& edge = std::ranges::min_element(m_edges, {}, [near](const auto& entry) {
                         return static_cast<double>(entry.second.rooms.size()) * 9 +
                                QLineF(entry.second.line.center(), near).length();
                     })->second;
        edge.isOpen = true;
        middle = edge.line.center();
        return edge.rooms.front();
    }

    std::map<std::pair<int, int>, Edge> m_edges;
    std::vector<QPointF> m_middles;
};

QPointF onCircle(double radius, double turns)
{
    return QPointF(std::cos(turns * 2 * std::numbers::pi), std::sin(turns * 2 * std::numbers::pi)) * radius;
}

double anyShare(std::mt19937& random)
{
    return randomBetween(random, 10, 90) / 100.0;
}

} // namespace

DrawnMaze DrawnMaze::rectangular(std::mt19937& random, int columns, int rows)
{
    const double side = 1.0 / std::max(columns, rows);
    Rooms rooms;
    for (int room = 0; room < columns * rows; ++room) {
        const QPoint place(room % columns, room / columns);
        rooms.add(QPolygonF(QRectF(QPointF(place) * side, QSizeF(side, side))).first(4));
    }
    const QPointF entry(anyShare(random) * columns * side, -1);
    DrawnMaze maze = rooms.carve(random, entry, {anyShare(random) * columns * side, 2}, side);

    QStringList lines(2 * rows + 1, QString(2 * columns + 1, u' '));
    for (const QLineF& wall : maze.walls) {
        for (const double along : {0.0, 0.5, 1.0}) {
            const QPoint cell = (wall.pointAt(along) * 2 / side).toPoint();
            lines[cell.y()][cell.x()] = u'#';
        }
    }
    maze.cells = lines.join(u'/');
    return maze;
}

DrawnMaze DrawnMaze::hexagonal(std::mt19937& random, int columns, int rows)
{
    const double width = 1 / std::max(columns + 0.5, (rows + 0.34) * std::numbers::sqrt3 / 2);
    const double radius = width / std::numbers::sqrt3;
    Rooms rooms;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            QPolygonF corners;
            for (int corner = 0; corner < 6; ++corner)
                corners << QPointF((column + 0.5 + row % 2 * 0.5) * width, (1 + row * 1.5) * radius) +
                               onCircle(radius, (corner + 0.5) / 6);
            rooms.add(corners);
        }
    }
    const QPointF entry(anyShare(random), -1);
    return rooms.carve(random, entry, {anyShare(random), 2}, width);
}

DrawnMaze DrawnMaze::round(std::mt19937& random, int rings)
{
    const double width = 0.5 / (rings + 1);
    const QPointF centre(0.5, 0.5);
    const auto roomsIn = [](int ring) { return 6 * static_cast<int>(std::bit_floor(static_cast<unsigned>(ring))); };
    const auto arc = [&](QPolygonF& corners, int ring, int from, int to) {
        const int stride = to > from ? 1 : -1;
        for (int step = from; step != to + stride; step += stride)
            corners << centre + onCircle(ring * width, static_cast<double>(step) / roomsIn(std::min(ring, rings)));
    };
    Rooms rooms;
    QPolygonF middle;
    arc(middle, 1, 0, roomsIn(1) - 1);
    rooms.add(middle);
    for (int ring = 1; ring <= rings; ++ring) {
        const int split = roomsIn(std::min(ring + 1, rings)) / roomsIn(ring);
        for (int room = 0; room < roomsIn(ring); ++room) {
            QPolygonF corners;
            arc(corners, ring, room, room + 1);
            arc(corners, ring + 1, (room + 1) * split, room * split);
            rooms.add(corners);
        }
    }
    return rooms.carve(random, centre + onCircle(1, anyShare(random)), centre, width);
}

} // namespace gridwright::test
