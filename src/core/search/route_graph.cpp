#include "core/search/route_graph.h"

#include <cmath>

namespace gridwright {

std::optional<JobError> RouteGraph::whyTooLarge(const Search& search)
{
    // The lists of settled nodes take more than the records, but a search rarely settles every node.
    constexpr int bytesPerNode = 2 * sizeof(Record);
    if (std::optional<JobError> error = search.space().whyTooLarge(bytesPerNode))
        return error;
    const auto items = static_cast<int>(search.movement().items().size());
    if (items == 0)
        return std::nullopt;
    return whyNoRoomFor(std::ldexp(static_cast<double>(search.space().count()) * bytesPerNode, items), Rule::Visit);
}

RouteGraph::RouteGraph(const Search& search)
    : m_search(search), m_space(search.space()), m_estimateWeight(search.ends().empty() ? 0 : search.safeWeight()),
      m_records(m_space.count() << search.movement().items().size())
{
}

RouteGraph::Node RouteGraph::withItemOfCell(Node node) const
{
    const std::vector<Position>& items = m_search.movement().items();
    if (const auto item = std::ranges::find(items, node.state.at); item != items.end())
        node.items |= 1U << (item - items.begin());
    return node;
}

bool RouteGraph::isGoal(const Node& node) const
{
    const bool hasAllItems = std::popcount(node.items) == std::ssize(m_search.movement().items());
    return hasAllItems && (m_search.ends().empty() || m_search.isGoal(node.state));
}

void RouteGraph::begin(const Node& first, double cost)
{
    ++m_searches;
    m_waiting = {};
    m_settled.clear();
    push({first, cost});
}

void RouteGraph::push(const Settled& way)
{
    Record& record = m_records[indexOf(way.node)];
    if (record.search == m_searches && (record.number != 0 || record.cost <= way.cost))
        return;
    record = {.cost = way.cost, .search = m_searches, .number = 0};
    m_waiting.push({way.cost + m_estimateWeight * m_search.distanceToEnds(way.node.state.at), ++m_pushes, way});
}

std::optional<std::size_t> RouteGraph::settleNext(double mostCost)
{
    while (!m_waiting.empty() && m_waiting.top().priority <= mostCost) {
        const Settled way = m_waiting.top().way;
        m_waiting.pop();
        if (Record& record = m_records[indexOf(way.node)]; record.number == 0 && record.cost == way.cost) {
            m_settled.push_back(way);
            record.number = static_cast<std::uint32_t>(m_settled.size());
            return m_settled.size() - 1;
        }
    }
    return std::nullopt;
}

void RouteGraph::offer(std::size_t from, Direction direction, const Move& move)
{
    push({after(m_settled[from].node, move), m_settled[from].cost + move.cost, from, direction});
}

std::optional<std::size_t> RouteGraph::numberOf(const Node& node) const
{
    const Record& record = m_records[indexOf(node)];
    if (record.search != m_searches || record.number == 0)
        return std::nullopt;
    return record.number - 1;
}

std::vector<Direction> RouteGraph::movesTo(std::size_t number) const
{
    std::vector<Direction> moves;
    for (; number != 0; number = m_settled[number].parent)
        moves.push_back(m_settled[number].move);
    std::ranges::reverse(moves);
    return moves;
}

} // namespace gridwright
