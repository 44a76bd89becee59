// Yen's algorithm, in Lawler's form. The routes that are not listed yet are split into groups. The routes of a group
// share their first moves, and then avoid certain moves:
//
//     S---a---b---c---E    a route that was found
//     |   |   |   |
//     0   1   2   3        each group follows it up to one cell, and leaves it there
//
// One search finds the cheapest route of a group. The cheapest of all groups is listed next, and its group is split
// along it in turn. Under rules such as ice or keys, that route may cross itself. Then it is split but not listed.
// There can be exponentially many of those, so the search gives up after a long run of them.

#include "core/search/route_list.h"

#include "core/rules/walk.h"
#include "core/search/route_graph.h"

#include <limits>

namespace gridwright {

namespace {

class RouteLister {
public:
    explicit RouteLister(const Search& search) : m_search(search), m_graph(search), m_isOnPrefix(search.size())
    {
        // The first group holds all routes. Its parent is a route without a move.
        m_parents.emplace_back();
        m_prefix.push_back({m_graph.firstNode(), 0});
        m_isOnPrefix.insert(search.start());
        m_groups.push({});
    }

    Expected<RouteList, JobError> run(int most)
    {
        RouteList list;
        while (!m_groups.empty() && !list.gaveUp) {
            if (!m_search.control().proceed(static_cast<double>(list.routes.size()) / most))
                return JobError{JobError::Kind::Cancelled};
            Group group = m_groups.top();
            m_groups.pop();
            if (!group.isSearched) {
                queueGroupBefore(group);
                if (const std::optional<std::size_t> goal = searchGroup(group)) {
                    group.cost = m_graph.settled()[*goal].cost;
                    group.isSearched = true;
                    m_groups.push(group);
                }
                continue;
            }
            // Keeping the route of every group would take far more memory than searching this one again takes time.
            const std::optional<std::size_t> goal = searchGroup(group);
            if (!goal)
                continue;
            if (!splitAlong(group, m_graph.movesTo(*goal))) {
                ++m_sinceLastListed.crossingRoutes;
                list.gaveUp = m_sinceLastListed.isTooMuch();
                continue;
            }
            m_sinceLastListed = {};
            if (std::ssize(list.routes) == most) {
                list.hasMore = true;
                break;
            }
            auto checked = checkedSolution(m_search, m_parents.back().moves);
            if (!checked)
                return checked.error();
            list.routes.push_back(std::move(*checked));
        }
        return list;
    }

private:
    /// A route along which a group was split.
    struct Parent {
        std::vector<Direction> moves;
        std::size_t firstBranch = 0; ///< All routes of that group shared so many moves.
        unsigned avoided = 0;        ///< A bit for each Direction that they did not take next.
    };
    /// The routes that make the first `shared` moves of a parent, but not its next one.
    struct Group {
        double cost = 0; ///< Until the group is searched, this is the parent's cost, which is a lower bound.
        bool isSearched = false;
        std::size_t parent = 0;
        std::size_t shared = 0;

        /// The queue gives out the greatest: the cheapest group, a searched one first, and then the newest.
        bool operator<(const Group& other) const
        {
            return std::tie(other.cost, isSearched, parent, shared) <
                   std::tie(cost, other.isSearched, other.parent, other.shared);
        }
    };
    struct Effort {
        static constexpr std::int64_t mostCrossingRoutes = 100;
        static constexpr std::int64_t mostSettledNodes = 5'000'000;

        std::int64_t crossingRoutes = 0;
        std::int64_t settledNodes = 0;

        bool isTooMuch() const { return crossingRoutes > mostCrossingRoutes && settledNodes > mostSettledNodes; }
    };
    struct PrefixStep {
        RouteGraph::Node node;
        double cost = 0;
    };

    /// The groups of one parent are queued one after another, from the end of the route towards its start.
    void queueGroupBefore(Group group)
    {
        if (group.shared > m_parents[group.parent].firstBranch) {
            --group.shared;
            m_groups.push(group);
        }
    }

    unsigned avoidedMoves(const Group& group) const
    {
        const Parent& parent = m_parents[group.parent];
        unsigned avoided = group.shared == parent.firstBranch ? parent.avoided : 0;
        if (group.shared < parent.moves.size())
            avoided |= 1U << static_cast<int>(parent.moves[group.shared]);
        return avoided;
    }

    /// Makes m_prefix the group's shared moves. Groups in a row mostly have the same parent, so little has to change.
    void followPrefixOf(const Group& group)
    {
        const std::vector<Direction>& moves = m_parents[group.parent].moves;
        std::size_t kept = group.shared;
        if (const std::size_t before = std::exchange(m_prefixParent, group.parent); before != group.parent)
            kept =
                std::min<std::size_t>(kept, std::ranges::mismatch(moves, m_parents[before].moves).in1 - moves.begin());
        for (; m_prefix.size() > kept + 1; m_prefix.pop_back())
            m_isOnPrefix.remove(m_prefix.back().node.state.at);
        while (m_prefix.size() <= group.shared)
            extendPrefix(moves[m_prefix.size() - 1]);
    }

    /// Returns false, and does nothing, if the move leads to a cell of the prefix.
    bool extendPrefix(Direction direction)
    {
        const PrefixStep last = m_prefix.back();
        const Move move = m_search.movement().tryMove(last.node.state, direction);
        if (m_isOnPrefix.contains(move.to.at))
            return false;
        m_isOnPrefix.insert(move.to.at);
        m_prefix.push_back({m_graph.after(last.node, move), last.cost + move.cost});
        return true;
    }

    /// Gives the goal of the group's cheapest route, as a settled node of the graph.
    std::optional<std::size_t> searchGroup(const Group& group)
    {
        followPrefixOf(group);
        const unsigned avoided = avoidedMoves(group);
        m_graph.begin(m_prefix.back().node, m_prefix.back().cost);
        while (const std::optional<std::size_t> number = m_graph.settleNext(std::numeric_limits<double>::infinity())) {
            const RouteGraph::Node node = m_graph.settled()[*number].node;
            ++m_sinceLastListed.settledNodes;
            if (m_graph.isGoal(node))
                return number;
            if (m_search.control().cancelled())
                break;
            m_search.forEachMove(node.state, [&](Direction direction, const Move& move) {
                const bool isAvoided = *number == 0 && (avoided >> static_cast<int>(direction) & 1) != 0;
                if (!isAvoided && !m_isOnPrefix.contains(move.to.at))
                    m_graph.offer(*number, direction, move);
            });
        }
        return std::nullopt;
    }

    /// Makes the group's cheapest route the newest parent, and queues its groups. Returns whether it repeats no cell.
    bool splitAlong(const Group& group, const std::vector<Direction>& ownMoves)
    {
        Parent parent{
            .moves = m_parents[group.parent].moves, .firstBranch = group.shared, .avoided = avoidedMoves(group)};
        parent.moves.resize(group.shared);
        bool repeatsNoCell = true;
        for (const Direction move : ownMoves) {
            parent.moves.push_back(move);
            repeatsNoCell = extendPrefix(move);
            if (!repeatsNoCell)
                break;
        }
        m_prefixParent = m_parents.size();
        if (!ownMoves.empty())
            m_groups.push({.cost = group.cost, .parent = m_prefixParent, .shared = parent.moves.size() - 1});
        m_parents.push_back(std::move(parent));
        return repeatsNoCell;
    }

    const Search& m_search;
    RouteGraph m_graph;
    std::vector<Parent> m_parents;
    std::priority_queue<Group> m_groups;
    std::vector<PrefixStep> m_prefix; ///< The start, and the nodes after the first moves of one parent.
    std::size_t m_prefixParent = 0;
    CellMask m_isOnPrefix;
    Effort m_sinceLastListed;
};

} // namespace

Expected<RouteList, JobError> listCheapestRoutes(const Movement& movement, int most, const Control& control)
{
    const Ends& ends = movement.ends();
    const Search search(movement, ends.start.cells.front(), goalsOf(movement, ends), control, nullptr);
    if (std::optional<JobError> error = RouteGraph::whyTooLarge(search))
        return std::move(*error);
    auto list = RouteLister(search).run(most);
    if (control.cancelled())
        return JobError{JobError::Kind::Cancelled};
    return list;
}

} // namespace gridwright
