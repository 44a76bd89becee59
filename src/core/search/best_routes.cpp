// A move lies on a cheapest way if it costs exactly the difference between the cheapest costs of its two nodes. The
// best routes are the paths along such moves from the start to a goal, and a depth-first search counts those.

#include "core/search/best_routes.h"

#include "core/rules/walk.h"
#include "core/search/kernels/kernels.h"
#include "core/search/route_graph.h"
#include "core/search/solve.h"

#include <limits>

namespace gridwright {

namespace {

class BestRouteCounter {
public:
    explicit BestRouteCounter(const Search& search) : m_search(search), m_graph(search) {}

    Expected<BestRoutes, JobError> run(std::size_t mostListed)
    {
        settleUpToBestCost();
        countFromEachNode();
        if (m_search.control().cancelled())
            return JobError{JobError::Kind::Cancelled};
        // Only moves that cost nothing can form a loop here. It matters if a goal can be reached from it.
        for (const std::size_t node : m_loopNodes) {
            if (!m_counts[node].isZero())
                return JobError{.kind = JobError::Kind::FreeLoop, .at = {cellOf(node)}};
        }
        BestRoutes best{.count = m_counts.front(), .cells = CellMask(m_search.size())};
        for (std::size_t node = 0; node < m_counts.size(); ++node) {
            if (!m_counts[node].isZero())
                best.cells.insert(cellOf(node));
        }
        const auto onwardFrom = [this](std::size_t node) {
            OnwardMoves moves = cheapestMovesFrom(node);
            std::erase_if(moves, [this](const auto& move) { return m_counts[move.second].isZero(); });
            return moves;
        };
        best.listed = listBestRoutes(m_search.start(), 0, onwardFrom, mostListed);
        return best;
    }

private:
    Position cellOf(std::size_t node) const { return m_graph.settled()[node].node.state.at; }
    bool isGoal(std::size_t node) const { return m_graph.isGoal(m_graph.settled()[node].node); }

    void settleUpToBestCost()
    {
        constexpr double rounding = 1e-12;
        constexpr std::size_t nodesBetweenReports = 1 << 14;
        double mostCost = std::numeric_limits<double>::infinity();
        m_graph.begin(m_graph.firstNode(), 0);
        while (const std::optional<std::size_t> node = m_graph.settleNext(mostCost)) {
            const RouteGraph::Settled& settled = m_graph.settled()[*node];
            if (!isGoal(*node)) {
                m_search.forEachMove(settled.node.state, [&](Direction direction, const Move& move) {
                    m_graph.offer(*node, direction, move);
                });
            } else if (settled.cost * (1 + rounding) < mostCost) {
                m_tolerance = settled.cost * rounding;
                mostCost = settled.cost + m_tolerance;
            }
            const double share = static_cast<double>(*node) / static_cast<double>(m_search.size().cells());
            if (*node % nodesBetweenReports == 0 && !m_search.control().proceed(std::min(share, 1.0)))
                return;
        }
    }

    OnwardMoves cheapestMovesFrom(std::size_t node) const
    {
        OnwardMoves moves;
        if (isGoal(node))
            return moves;
        const RouteGraph::Settled& from = m_graph.settled()[node];
        m_search.forEachMove(from.node.state, [&](Direction direction, const Move& move) {
            const std::optional<std::size_t> to = m_graph.numberOf(m_graph.after(from.node, move));
            if (to && from.cost + move.cost <= m_graph.settled()[*to].cost + m_tolerance)
                moves.emplace_back(direction, *to);
        });
        return moves;
    }

    void countFromEachNode()
    {
        enum class Progress : std::uint8_t { New, OnPath, Counted };
        std::vector<Progress> progress(m_graph.settled().size(), Progress::New);
        m_counts.resize(progress.size());
        // A node stays on the stack while the nodes after it are counted, and is then counted itself.
        std::vector<std::size_t> stack{0};
        while (!stack.empty() && !m_search.control().cancelled()) {
            const std::size_t node = stack.back();
            if (progress[node] == Progress::New) {
                progress[node] = Progress::OnPath;
                for (const auto& [direction, next] : cheapestMovesFrom(node)) {
                    if (progress[next] == Progress::New)
                        stack.push_back(next);
                    else if (progress[next] == Progress::OnPath)
                        m_loopNodes.push_back(next);
                }
                continue;
            }
            stack.pop_back();
            if (std::exchange(progress[node], Progress::Counted) == Progress::Counted)
                continue;
            if (isGoal(node))
                m_counts[node] = RouteCount::one();
            for (const auto& [direction, next] : cheapestMovesFrom(node))
                m_counts[node] += m_counts[next];
        }
    }

    const Search& m_search;
    RouteGraph m_graph;
    double m_tolerance = 0;
    std::vector<RouteCount> m_counts; ///< For each node, the best routes from there on.
    std::vector<std::size_t> m_loopNodes;
};

Expected<BestRoutes, JobError> countWithSuitedSearch(const Search& search, std::size_t mostListed)
{
    if (search.inForce().isWithin({Rule::Size}))
        return countBestRoutesInWaves(search, mostListed);
    if (std::optional<JobError> error = RouteGraph::whyTooLarge(search))
        return std::move(*error);
    return BestRouteCounter(search).run(mostListed);
}

} // namespace

Expected<BestRoutes, JobError> countBestRoutes(const Movement& movement, std::size_t mostListed, const Control& control)
{
    const Ends& ends = movement.ends();
    const Search search(movement, ends.start.cells.front(), goalsOf(movement, ends), control, nullptr);
    auto best = countWithSuitedSearch(search, mostListed);
    if (control.cancelled())
        return JobError{JobError::Kind::Cancelled};
    if (!best)
        return best;
    for (Route& route : best->listed) {
        auto checked = checkedSolution(search, std::move(route.moves));
        if (!checked)
            return checked.error();
        route = std::move(checked->route);
    }
    return best;
}

std::vector<Route> listBestRoutes(Position start, std::size_t firstNode,
                                  const std::function<OnwardMoves(std::size_t)>& onwardFrom, std::size_t mostListed)
{
    constexpr std::size_t mostMovesInAll = 16'000'000;
    struct Branch {
        std::size_t movesBefore = 0;
        Direction move = Direction::Up;
        std::size_t node = 0;
    };
    std::vector<Route> routes;
    std::vector<Branch> untried;
    std::vector<Direction> moves;
    std::size_t movesInAll = 0;
    for (std::size_t node = firstNode; routes.size() < mostListed && movesInAll < mostMovesInAll;) {
        OnwardMoves onward = onwardFrom(node);
        if (onward.empty()) {
            routes.push_back({start, moves});
            movesInAll += moves.size();
        }
        std::ranges::reverse(onward);
        for (const auto& [move, next] : onward)
            untried.push_back({moves.size(), move, next});
        if (untried.empty())
            break;
        moves.resize(untried.back().movesBefore);
        moves.push_back(untried.back().move);
        node = untried.back().node;
        untried.pop_back();
    }
    return routes;
}

} // namespace gridwright
