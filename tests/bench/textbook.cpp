#include "textbook.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <queue>

namespace textbook {

std::vector<int> breadthFirst(const Maze& maze)
{
    const std::array<int, 4> steps{-maze.width, 1, maze.width, -1};
    std::vector<int> distance(maze.cells.size(), -1);
    std::queue<int> queue;
    distance[maze.start] = 0;
    for (queue.push(maze.start); !queue.empty() && queue.front() != maze.end; queue.pop()) {
        const int at = queue.front();
        for (const int step : steps) {
            if (maze.cells[at + step] != '#' && distance[at + step] < 0) {
                distance[at + step] = distance[at] + 1;
                queue.push(at + step);
            }
        }
    }
    if (queue.empty())
        return {};
    std::vector<int> route{maze.end};
    for (int at = maze.end; at != maze.start; route.push_back(at))
        at += *std::find_if(steps.begin(), steps.end(),
                            [&](int step) { return distance[at + step] == distance[at] - 1; });
    return route;
}

namespace {

template <typename Cost>
using Heap = std::priority_queue<std::pair<Cost, int>, std::vector<std::pair<Cost, int>>, std::greater<>>;

template <typename Cost>
Way dijkstra(const Maze& maze, const std::vector<std::pair<int, int>>& moves)
{
    std::vector<Cost> costs(maze.cells.size(), std::numeric_limits<Cost>::max());
    std::vector<int> parents(maze.cells.size());
    Heap<Cost> heap;
    for (heap.emplace(costs[maze.start] = 0, maze.start); !heap.empty() && heap.top().second != maze.end;) {
        const auto [cost, at] = heap.top();
        heap.pop();
        if (cost > costs[at])
            continue;
        for (const auto& [down, across] : moves) {
            const int to = at + down + across;
            const bool isDiagonal = down != 0 && across != 0;
            if (maze.cells[to] == '#' ||
                (isDiagonal && (maze.cells[at + down] == '#' || maze.cells[at + across] == '#')))
                continue;
            const Cost entering = maze.cells[to] <= '9' && maze.cells[to] >= '0' ? maze.cells[to] - '0' : 1;
            if (const Cost next = cost + (isDiagonal ? static_cast<Cost>(entering * std::numbers::sqrt2) : entering);
                next < costs[to]) {
                heap.emplace(costs[to] = next, to);
                parents[to] = at;
            }
        }
    }
    if (heap.empty())
        return {};
    Way way{static_cast<double>(costs[maze.end]), {maze.end}};
    while (way.cells.back() != maze.start)
        way.cells.push_back(parents[way.cells.back()]);
    return way;
}

} // namespace

Way cheapest(const Maze& maze, bool hasDiagonals)
{
    const int row = maze.width;
    if (!hasDiagonals)
        return dijkstra<int>(maze, {{-row, 0}, {0, 1}, {row, 0}, {0, -1}});
    return dijkstra<double>(maze, {{-row, 0}, {0, 1}, {row, 0}, {0, -1}, {-row, 1}, {row, 1}, {row, -1}, {-row, -1}});
}

double withTurnCost(const Maze& maze, int turnCost)
{
    const std::array<int, 4> steps{-maze.width, 1, maze.width, -1};
    std::vector<int> costs(4 * maze.cells.size(), std::numeric_limits<int>::max());
    Heap<int> heap;
    for (int heading = 0; heading < 4; ++heading)
        heap.emplace(costs[4 * maze.start + heading] = 0, 4 * maze.start + heading);
    while (!heap.empty() && heap.top().second / 4 != maze.end) {
        const auto [cost, state] = heap.top();
        heap.pop();
        for (int heading = 0; heading < 4 && cost == costs[state]; ++heading) {
            const int to = state / 4 + steps[heading];
            const int turns = heading == state % 4 ? 0 : heading == (state + 2) % 4 ? 2 : 1;
            if (const int next = cost + 1 + turns * turnCost; maze.cells[to] != '#' && next < costs[4 * to + heading])
                heap.emplace(costs[4 * to + heading] = next, 4 * to + heading);
        }
    }
    return heap.empty() ? -1 : heap.top().first;
}

double withKeys(const Maze& maze, int keys)
{
    const auto cells = static_cast<int>(maze.cells.size());
    std::vector<int> distance(maze.cells.size() << keys, -1);
    std::queue<std::pair<int, int>> queue;
    distance[maze.start] = 0;
    for (queue.emplace(maze.start, 0); !queue.empty(); queue.pop()) {
        const auto [at, held] = queue.front();
        if (at == maze.end)
            return distance[held * cells + at];
        for (const int step : {-maze.width, 1, maze.width, -1}) {
            const char cell = maze.cells[at + step];
            if (cell == '#' || (cell >= 'A' && cell < 'A' + keys && (held >> (cell - 'A') & 1) == 0))
                continue;
            const int holds = cell >= 'a' && cell < 'a' + keys ? held | 1 << (cell - 'a') : held;
            if (int& next = distance[holds * cells + at + step]; next < 0) {
                next = distance[held * cells + at] + 1;
                queue.emplace(at + step, holds);
            }
        }
    }
    return -1;
}

double withUnit(const Maze& maze, int side)
{
    const auto fits = [&](int at) {
        for (int part = 0; part < side * side; ++part) {
            if (maze.cells[at + part / side * maze.width + part % side] == '#')
                return false;
        }
        return true;
    };
    std::vector<int> distance(maze.cells.size(), -1);
    std::queue<int> queue;
    distance[maze.start] = 0;
    for (queue.push(maze.start); !queue.empty() && queue.front() != maze.end; queue.pop()) {
        for (const int step : {-maze.width, 1, maze.width, -1}) {
            if (const int to = queue.front() + step; distance[to] < 0 && fits(to)) {
                distance[to] = distance[queue.front()] + 1;
                queue.push(to);
            }
        }
    }
    return distance[maze.end];
}

double onIce(const Maze& maze)
{
    std::vector<int> costs(maze.cells.size(), std::numeric_limits<int>::max());
    Heap<int> heap;
    for (heap.emplace(costs[maze.start] = 0, maze.start); !heap.empty() && heap.top().second != maze.end;) {
        const auto [cost, at] = heap.top();
        heap.pop();
        if (cost > costs[at])
            continue;
        for (const int step : {-maze.width, 1, maze.width, -1}) {
            int to = at;
            int next = cost;
            for (; maze.cells[to + step] != '#'; to += step)
                ++next;
            if (next < costs[to])
                heap.emplace(costs[to] = next, to);
        }
    }
    return heap.empty() ? -1 : heap.top().first;
}

double fewestSlides(const Maze& maze)
{
    std::vector<int> distance(maze.cells.size(), -1);
    std::queue<int> queue;
    distance[maze.start] = 0;
    for (queue.push(maze.start); !queue.empty() && queue.front() != maze.end; queue.pop()) {
        for (const int step : {-maze.width, 1, maze.width, -1}) {
            int to = queue.front();
            while (maze.cells[to + step] != '#')
                to += step;
            if (distance[to] < 0) {
                distance[to] = distance[queue.front()] + 1;
                queue.push(to);
            }
        }
    }
    return distance[maze.end];
}

double withHeights(const Maze& maze, int mostRise)
{
    std::vector<int> distance(maze.cells.size(), -1);
    std::queue<int> queue;
    distance[maze.start] = 0;
    for (queue.push(maze.start); !queue.empty() && queue.front() != maze.end; queue.pop()) {
        const int at = queue.front();
        for (const int step : {-maze.width, 1, maze.width, -1}) {
            const int to = at + step;
            if (maze.cells[to] != '#' && distance[to] < 0 && maze.cells[to] - maze.cells[at] <= mostRise) {
                distance[to] = distance[at] + 1;
                queue.push(to);
            }
        }
    }
    return distance[maze.end];
}

double withBreaks(const Maze& maze, int mostBroken)
{
    const auto cells = static_cast<int>(maze.cells.size());
    std::vector<int> distance(maze.cells.size() * (mostBroken + 1), -1);
    std::queue<std::pair<int, int>> queue;
    distance[maze.start] = 0;
    for (queue.emplace(maze.start, 0); !queue.empty(); queue.pop()) {
        const auto [at, broken] = queue.front();
        if (at == maze.end)
            return distance[broken * cells + at];
        const int column = at % maze.width;
        for (const int step : {-maze.width, 1, maze.width, -1}) {
            const int to = at + step;
            if (to < 0 || to >= cells || (step == -1 && column == 0) || (step == 1 && column == maze.width - 1))
                continue;
            const int brokenThere = broken + (maze.cells[to] == '#' ? 1 : 0);
            if (brokenThere <= mostBroken && distance[brokenThere * cells + to] < 0) {
                distance[brokenThere * cells + to] = distance[broken * cells + at] + 1;
                queue.emplace(to, brokenThere);
            }
        }
    }
    return -1;
}

Counted countRoutes(const Maze& maze)
{
    const std::array<int, 4> steps{-maze.width, 1, maze.width, -1};
    std::vector<int> distance(maze.cells.size(), -1);
    // A double would overflow in a large room.
    std::vector<long double> routes(maze.cells.size());
    std::queue<int> queue;
    distance[maze.start] = 0;
    routes[maze.start] = 1;
    for (queue.push(maze.start); !queue.empty() && queue.front() != maze.end; queue.pop()) {
        const int at = queue.front();
        for (const int step : steps) {
            if (maze.cells[at + step] != '#' && distance[at + step] < 0) {
                distance[at + step] = distance[at] + 1;
                queue.push(at + step);
            }
            if (distance[at + step] == distance[at] + 1)
                routes[at + step] += routes[at];
        }
    }
    Counted counted{routes[maze.end]};
    std::vector<bool> isOnBest(maze.cells.size());
    for (queue = std::queue<int>({maze.end}); !queue.empty(); queue.pop(), ++counted.cells) {
        const int at = queue.front();
        for (const int step : steps) {
            if (at != maze.start && distance[at + step] == distance[at] - 1 && !isOnBest[at + step]) {
                isOnBest[at + step] = true;
                queue.push(at + step);
            }
        }
    }
    return counted;
}

double AStar::search(int start, int end, std::vector<int>& route)
{
    const int width = m_maze.width;
    const auto isOpen = [&](int at) { return m_maze.cells[at] != '#'; };
    const int endRow = end / width;
    const int endColumn = end % width;
    const auto estimate = [&](int row, int column) {
        const int down = std::abs(row - endRow);
        const int across = std::abs(column - endColumn);
        return std::max(down, across) + (std::numbers::sqrt2 - 1) * std::min(down, across);
    };
    struct Entry {
        double total;
        double cost;
        int at;

        /// Ties go to the cell that is farthest along.
        bool operator<(const Entry& other) const
        {
            return total != other.total ? total > other.total : cost < other.cost;
        }
    };
    std::priority_queue<Entry> heap;
    m_nodes[start] = {0, start, ++m_searches};
    heap.push({0, 0, start});
    while (!heap.empty() && heap.top().at != end) {
        const int at = heap.top().at;
        heap.pop();
        if (m_nodes[at].closedIn == m_searches)
            continue;
        m_nodes[at].closedIn = m_searches;
        const int row = at / width;
        const int column = at % width;
        for (int down = -1; down <= 1; ++down) {
            for (int across = -1; across <= 1; ++across) {
                const int to = at + down * width + across;
                if (!isOpen(to) || !isOpen(to - across) || !isOpen(at + across) || m_nodes[to].closedIn == m_searches)
                    continue;
                const double cost = m_nodes[at].cost + (down != 0 && across != 0 ? std::numbers::sqrt2 : 1);
                if (m_nodes[to].foundIn != m_searches || cost < m_nodes[to].cost) {
                    m_nodes[to] = {cost, at, m_searches};
                    heap.push({cost + estimate(row + down, column + across), cost, to});
                }
            }
        }
    }
    route.clear();
    if (heap.empty())
        return -1;
    for (int at = end; at != start; at = m_nodes[at].parent)
        route.push_back(at);
    return m_nodes[end].cost;
}

bool ThetaStar::hasLineOfSight(int from, int down, int across) const
{
    const int rowStep = down < 0 ? -m_maze.width : m_maze.width;
    const int columnStep = across < 0 ? -1 : 1;
    const int rows = std::abs(down);
    const int columns = std::abs(across);
    const int to = from + down * m_maze.width + across;
    // The error is positive if the line leaves its cell at the side, and 0 if it leaves through a corner.
    for (int at = from, error = columns - rows; at != to;) {
        if (error == 0 && m_maze.cells[at + rowStep] == '#' && m_maze.cells[at + columnStep] == '#')
            return false;
        const int before = error;
        if (before >= 0) {
            at += columnStep;
            error -= 2 * rows;
        }
        if (before <= 0) {
            at += rowStep;
            error += 2 * columns;
        }
        if (m_maze.cells[at] == '#')
            return false;
    }
    return true;
}

double ThetaStar::search(int start, int end, std::vector<int>& route)
{
    const int width = m_maze.width;
    const auto isOpen = [&](int at) { return m_maze.cells[at] != '#'; };
    const auto length = [](int down, int across) { return std::sqrt(down * down + across * across); };
    const int endRow = end / width;
    const int endColumn = end % width;
    using Entry = std::pair<double, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
    m_nodes[start] = {0, start, ++m_searches};
    heap.emplace(0, start);
    while (!heap.empty() && heap.top().second != end) {
        const int at = heap.top().second;
        heap.pop();
        if (m_nodes[at].closedIn == m_searches)
            continue;
        m_nodes[at].closedIn = m_searches;
        const int row = at / width;
        const int column = at % width;
        const int parent = m_nodes[at].parent;
        const int rowsFromParent = row - parent / width;
        const int columnsFromParent = column - parent % width;
        for (int down = -1; down <= 1; ++down) {
            for (int across = -1; across <= 1; ++across) {
                const int to = at + down * width + across;
                if (!isOpen(to) || (!isOpen(to - across) && !isOpen(at + across)) || m_nodes[to].closedIn == m_searches)
                    continue;
                Node offer{m_nodes[at].cost + (down != 0 && across != 0 ? std::numbers::sqrt2 : 1), at, m_searches};
                if (hasLineOfSight(parent, rowsFromParent + down, columnsFromParent + across)) {
                    offer.cost = m_nodes[parent].cost + length(rowsFromParent + down, columnsFromParent + across);
                    offer.parent = parent;
                }
                if (m_nodes[to].foundIn != m_searches || offer.cost < m_nodes[to].cost) {
                    m_nodes[to] = offer;
                    heap.emplace(offer.cost + length(row + down - endRow, column + across - endColumn), to);
                }
            }
        }
    }
    route.clear();
    if (heap.empty())
        return -1;
    for (int at = end; at != start; at = m_nodes[at].parent)
        route.push_back(at);
    route.push_back(start);
    return m_nodes[end].cost;
}

} // namespace textbook
