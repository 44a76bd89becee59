#pragma once

#include <string>
#include <vector>

// The baselines: what a careful programmer writes from the book. They share no code with the product.

namespace textbook {

/// Rows of `#` and floor, one after the other. The border is wall, so that no search has to look for the edge.
struct Maze {
    std::string cells;
    int width = 0;
    int start = 0;
    int end = 0;
};

/// The cells of a shortest route by four moves, from the end to the start. Empty if there is none.
std::vector<int> breadthFirst(const Maze& maze);

struct Way {
    double cost = -1; ///< Where there is none.
    std::vector<int> cells;
};

/// Dijkstra's search with a binary heap. A digit costs its number, and any other floor 1. A diagonal cuts no corner.
Way cheapest(const Maze& maze, bool hasDiagonals);

// These give the cost of a cheapest route by four moves, or -1.
/// Dijkstra's search over cells and headings. The first turn is free.
double withTurnCost(const Maze& maze, int turnCost);
/// Breadth-first search over cells and sets of keys, which are the first letters. Their capitals are the doors.
double withKeys(const Maze& maze, int keys);
/// Breadth-first search for a square traveller.
double withUnit(const Maze& maze, int side);
/// Dijkstra's search over the cells where a slide comes to rest.
double onIce(const Maze& maze);
/// Breadth-first search over the same cells. It gives the number of slides.
double fewestSlides(const Maze& maze);
/// Breadth-first search in which a cell's character is its height.
double withHeights(const Maze& maze, int mostRise);
/// Breadth-first search over cells and the number of broken walls. The border can be broken too.
double withBreaks(const Maze& maze, int mostBroken);

/// Breadth-first search that counts the shortest routes, and then walks back to count the cells that lie on any.
struct Counted {
    long double routes = 0;
    int cells = 0;
};
Counted countRoutes(const Maze& maze);

/// A* with eight moves that cut no corner. It keeps its arrays from one search to the next, and never clears them.
class AStar {
public:
    explicit AStar(const Maze& maze) : m_maze(maze), m_nodes(maze.cells.size()) {}

    /// The cost of a cheapest route, or -1. The route's cells are left in `route`.
    double search(int start, int end, std::vector<int>& route);

private:
    struct Node {
        double cost = 0;
        int parent = 0;
        int foundIn = 0; ///< The number of the last search that found it.
        int closedIn = 0;
    };

    const Maze& m_maze;
    std::vector<Node> m_nodes;
    int m_searches = 0;
};

/// Theta* between the centres of cells. It is A* in which a cell takes its parent's parent if it can see that. Its
/// routes are at any angle, but they are not always the shortest. It keeps its arrays as AStar does.
class ThetaStar {
public:
    explicit ThetaStar(const Maze& maze) : m_maze(maze), m_nodes(maze.cells.size()) {}

    /// The length of its route, or -1. The cells where the route turns are left in `route`.
    double search(int start, int end, std::vector<int>& route);

private:
    struct Node {
        double cost = 0;
        int parent = 0;
        int foundIn = 0;
        int closedIn = 0;
    };

    /// Whether the line from a cell to the one that lies so far down and across is free.
    bool hasLineOfSight(int from, int down, int across) const;

    const Maze& m_maze;
    std::vector<Node> m_nodes;
    int m_searches = 0;
};

} // namespace textbook
