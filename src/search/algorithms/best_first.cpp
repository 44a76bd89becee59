#include "search/algorithms/algorithms.h"

#include <queue>

#include <limits>

// The searches that always go on from the most promising cell.

namespace gridwright {

namespace {

/// The cells that one end of a search has found, by the cheapest way so far.
class Front {
public:
    explicit Front(GridSize size) : m_trail(size), m_distances(size), m_settled(size) {}

    const Trail& trail() const { return m_trail; }
    double distanceOf(Position at) const
    {
        return m_trail.has(at) ? m_distances[at] : std::numeric_limits<double>::infinity();
    }

    void begin(Position at)
    {
        m_trail.begin(at);
        m_queue.push({0, 0, at});
    }
    bool improves(Position at, double distance) const { return !m_settled.contains(at) && distance < distanceOf(at); }
    void reach(Position at, Direction by, double distance, double rank)
    {
        m_trail.arrive(at, by);
        m_distances[at] = distance;
        m_queue.push({rank, distance, at});
    }

    bool isSpent() const { return m_queue.empty(); }
    double bestRank() const { return m_queue.top().rank; }
    Position settleBest()
    {
        const Position best = m_queue.top().at;
        m_settled.insert(best);
        while (!m_queue.empty() && m_settled.contains(m_queue.top().at))
            m_queue.pop();
        return best;
    }

private:
    struct Candidate {
        double rank;
        double distance;
        Position at;

        /// A total order, so that the route does not depend on the library's heap. Ties go to the cell farthest along.
        bool operator<(const Candidate& other) const
        {
            return std::tie(other.rank, distance, other.at) < std::tie(rank, other.distance, at);
        }
    };

    Trail m_trail;
    CellTable<double> m_distances;
    CellMask m_settled;
    std::priority_queue<Candidate> m_queue;
};

/// A cell's rank is a weighted sum of the way behind it and the way ahead.
Finding bestFirst(Search& search, double behindWeight, double aheadWeight)
{
    Front front(search.size());
    front.begin(search.start());
    while (!front.isSpent()) {
        const Position at = front.settleBest();
        if (!search.visit(at))
            break;
        if (search.isEnd(at))
            return Arrival{front.trail().routeTo(at), at};
        search.forEachMove(at, search.options().moves, [&](Direction direction, Position to) {
            const double distance = front.distanceOf(at) + search.costOf(direction, to);
            if (front.improves(to, distance)) {
                front.reach(to, direction, distance, behindWeight * distance + aheadWeight * search.distanceToEnds(to));
                search.discover(to, distance);
            }
        });
    }
    return std::nullopt;
}

} // namespace

Finding dijkstra(Search& search)
{
    return bestFirst(search, 1, 0);
}

Finding aStar(Search& search)
{
    return bestFirst(search, 1, search.leastCellCost());
}

Finding greedy(Search& search)
{
    return bestFirst(search, 0, 1);
}

Finding bidirectional(Search& search)
{
    Front forward(search.size());
    Front backward(search.size());
    forward.begin(search.start());
    for (const Position end : search.ends()) {
        backward.begin(end);
        search.discover(end, 0);
    }

    // First contact is not enough: go on until no two cells that still wait could join more cheaply.
    double cheapest = std::numeric_limits<double>::infinity();
    std::optional<Position> meeting;
    while (!forward.isSpent() && !backward.isSpent() && forward.bestRank() + backward.bestRank() < cheapest) {
        const bool goesForward = forward.bestRank() <= backward.bestRank();
        Front& front = goesForward ? forward : backward;
        const Front& other = goesForward ? backward : forward;
        const Position at = front.settleBest();
        if (!search.visit(at))
            return std::nullopt;
        search.forEachMove(at, search.options().moves, [&](Direction direction, Position to) {
            const double distance = front.distanceOf(at) + search.costOf(direction, goesForward ? to : at);
            if (!front.improves(to, distance))
                return;
            front.reach(to, direction, distance, distance);
            search.discover(to, distance);
            if (distance + other.distanceOf(to) < cheapest) {
                cheapest = distance + other.distanceOf(to);
                meeting = to;
            }
        });
    }
    if (!meeting)
        return std::nullopt;
    Route route = forward.trail().routeTo(*meeting);
    const Route fromEnd = backward.trail().routeTo(*meeting);
    std::transform(fromEnd.moves.rbegin(), fromEnd.moves.rend(), std::back_inserter(route.moves), opposite);
    return Arrival{std::move(route), fromEnd.start};
}

} // namespace gridwright
