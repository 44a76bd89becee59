#pragma once

#include "core/search/search.h"

#include <queue>

namespace gridwright {

/// The graph whose paths are a puzzle's routes, with an A* search over it. Unlike the searches that look for one route,
/// it keeps the set of passed items in each node. That lets it count and list routes under every rule.
class RouteGraph {
public:
    struct Node {
        State state;
        std::uint32_t items = 0; ///< One bit for each item that was passed.
    };
    /// A node whose cheapest cost is known. They are numbered in the order in which they were settled.
    struct Settled {
        Node node;
        double cost = 0;
        std::size_t parent = 0;
        Direction move = Direction::Up; ///< It leads here from the parent.
    };

    /// Ask before making the graph.
    static std::optional<JobError> whyTooLarge(const Search& search);
    explicit RouteGraph(const Search& search);

    Node firstNode() const { return withItemOfCell({m_search.firstState()}); }
    /// The node after a move that the rules allow.
    Node after(const Node& from, const Move& move) const { return withItemOfCell({move.to, from.items}); }
    /// A route stops at the first goal that it meets.
    bool isGoal(const Node& node) const;

    /// Begins a new search. Its time does not depend on the size of the graph.
    void begin(const Node& first, double cost);
    /// Settles the most promising node and gives its number. Gives nothing if no route through any waiting node could
    /// cost `mostCost` or less.
    std::optional<std::size_t> settleNext(double mostCost);
    /// Offers the node that a move from a settled node leads to.
    void offer(std::size_t from, Direction direction, const Move& move);

    const std::vector<Settled>& settled() const { return m_settled; }
    std::optional<std::size_t> numberOf(const Node& node) const;
    std::vector<Direction> movesTo(std::size_t number) const;

private:
    struct Record {
        double cost;
        std::uint32_t search; ///< The record is valid only in the search with this number.
        std::uint32_t number; ///< 1 more than the node's number, or 0 while it waits.
    };
    struct Waiting {
        double priority = 0;
        std::uint64_t order = 0;
        Settled way;

        /// Among equals the newest goes first, so that the search follows one of many equal routes to its end.
        bool operator<(const Waiting& other) const
        {
            return priority != other.priority ? priority > other.priority : order < other.order;
        }
    };

    Node withItemOfCell(Node node) const;
    std::size_t indexOf(const Node& node) const { return node.items * m_space.count() + m_space.indexOf(node.state); }
    void push(const Settled& way);

    const Search& m_search;
    StateSpace m_space;
    double m_estimateWeight;
    ZeroedArray<Record> m_records;
    std::uint32_t m_searches = 0;
    std::uint64_t m_pushes = 0;
    std::priority_queue<Waiting> m_waiting;
    std::vector<Settled> m_settled;
};

} // namespace gridwright
