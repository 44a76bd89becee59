#include "textbook.h"

#include <queue>

#include <algorithm>
#include <array>
#include <numbers>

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

} // namespace textbook
