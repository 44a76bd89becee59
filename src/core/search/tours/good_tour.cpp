#include "core/rules/walk.h"
#include "core/search/tours/legs.h"
#include "core/search/tours/tours.h"

#include <numeric>

// The first tour always goes on to the nearest item. If there is time to find the distances between all items, local
// changes then improve their order (2-opt and Or-opt).

namespace gridwright {

namespace {

using Order = std::vector<std::size_t>;

/// Visits the items in that order. With an empty order it always goes to the nearest one. A key that is nearer than the
/// next item is picked up first.
Finding follow(Search& search, Legs& legs, const Order& order)
{
    std::vector<bool> isPassed(search.movement().items().size());
    std::size_t left = isPassed.size();
    auto next = order.begin();
    Route route{search.start()};
    State state = search.firstState();
    for (bool isLast = false; !isLast;) {
        while (next != order.end() && isPassed[*next])
            ++next;
        const auto isGoal = [&](const State& each) {
            if (left == 0)
                return search.isGoal(each);
            const std::optional<std::size_t> item = legs.itemAt(each.at);
            return item && (order.empty() ? !isPassed[*item] : *item == *next);
        };
        std::size_t made = route.moves.size();
        const std::optional<State> to =
            legs.extend(route, state, [&](const State& each) { return isGoal(each) || each.keys != state.keys; });
        if (!to)
            return std::nullopt;
        isLast = left == 0 && isGoal(*to);
        for (;; state = search.movement().tryMove(state, route.moves[made++]).to) {
            if (const std::optional<std::size_t> item = legs.itemAt(state.at); item && !isPassed[*item]) {
                isPassed[*item] = true;
                --left;
            }
            if (made == route.moves.size())
                break;
        }
        isLast = isLast || (left == 0 && search.ends().empty());
    }
    return Arrival{std::move(route), state.at};
}

/// The cost between any two of the items, the start and the finish, which are numbered in that order.
class Distances {
public:
    Distances(Search& search, Legs& legs)
        : m_items(search.movement().items().size()), m_costs((m_items + 1) * (m_items + 2), far)
    {
        for (std::size_t from = 0; from <= m_items && !search.control().cancelled(); ++from) {
            double* const costs = &m_costs[from * (m_items + 2)];
            costs[finish()] = search.ends().empty() ? 0 : far;
            legs.spread(from == start() ? search.firstState() : State{search.movement().items()[from]},
                        [&](const State& state, double cost) {
                            if (const std::optional<std::size_t> item = legs.itemAt(state.at))
                                costs[*item] = std::min(costs[*item], cost);
                            if (search.isGoal(state))
                                costs[finish()] = std::min(costs[finish()], cost);
                            return false;
                        });
        }
    }

    std::size_t start() const { return m_items; }
    std::size_t finish() const { return m_items + 1; }
    double operator()(std::size_t from, std::size_t to) const { return m_costs[from * (m_items + 2) + to]; }

    static constexpr double far = std::numeric_limits<double>::infinity();

private:
    std::size_t m_items;
    std::vector<double> m_costs;
};

/// An order from the start to the finish. An item from which more of the others can be reached comes first, so that
/// none is left behind.
Order nearestFirst(const Distances& distance)
{
    Order waiting(distance.start());
    std::iota(waiting.begin(), waiting.end(), 0);
    std::vector<std::ptrdiff_t> outOfReach;
    for (const std::size_t from : waiting)
        outOfReach.push_back(
            std::ranges::count_if(waiting, [&](std::size_t to) { return distance(from, to) == Distances::far; }));

    Order order{distance.start()};
    while (!waiting.empty()) {
        const auto next = std::ranges::min_element(
            waiting, {}, [&](std::size_t item) { return std::pair(outOfReach[item], distance(order.back(), item)); });
        order.push_back(*next);
        waiting.erase(next);
    }
    order.push_back(distance.finish());
    return order;
}

/// Looks for a stretch that begins at `first` and makes the order cheaper if it is reversed or moved. Applies the first
/// such change, and returns whether there was one.
bool improveFrom(Order& order, std::size_t first, const Distances& distance)
{
    constexpr double worthwhile = 1 - 1e-9;
    constexpr std::size_t longestMoved = 3;
    const auto cost = [&](std::size_t from, std::size_t to) { return distance(order[from], order[to]); };
    const auto place = [&](std::size_t index) { return order.begin() + static_cast<std::ptrdiff_t>(index); };
    double forwards = 0;
    double backwards = 0;
    for (std::size_t last = first; last + 1 < order.size(); ++last) {
        const double joints = cost(first - 1, first) + cost(last, last + 1);
        if (cost(first - 1, last) + backwards + cost(first, last + 1) < (joints + forwards) * worthwhile) {
            std::reverse(place(first), place(last + 1));
            return true;
        }
        for (std::size_t gap = 1; last - first < longestMoved && gap < order.size(); ++gap) {
            const bool isElsewhere = gap < first || gap > last + 1;
            if (isElsewhere && cost(first - 1, last + 1) + cost(gap - 1, first) + cost(last, gap) <
                                   (joints + cost(gap - 1, gap)) * worthwhile) {
                if (gap < first)
                    std::rotate(place(gap), place(first), place(last + 1));
                else
                    std::rotate(place(first), place(last + 1), place(gap));
                return true;
            }
        }
        if (last + 2 < order.size()) {
            forwards += cost(last, last + 1);
            backwards += cost(last + 1, last);
        }
    }
    return false;
}

Order improvedOrder(Search& search, Legs& legs)
{
    constexpr int mostRounds = 50;
    const Distances distance(search, legs);
    Order order = nearestFirst(distance);
    bool hasImproved = true;
    for (int round = 0; round < mostRounds && std::exchange(hasImproved, false) && !search.control().cancelled();
         ++round) {
        for (std::size_t first = 1; first + 1 < order.size(); ++first)
            hasImproved = improveFrom(order, first, distance) || hasImproved;
    }
    return {order.begin() + 1, order.end() - 1};
}

} // namespace

Finding goodTour(Search& search)
{
    constexpr std::size_t mostItemsToImprove = 1000;
    constexpr std::size_t mostStatesToImprove = 20'000'000;
    const Movement& movement = search.movement();
    const std::size_t items = movement.items().size();
    Legs legs(search);
    Finding nearest = follow(search, legs, {});
    if (movement.keyCount() > 0 || items > mostItemsToImprove ||
        items * Legs::spaceOf(movement).count() > mostStatesToImprove)
        return nearest;

    search.exchangeTrace(nullptr);
    Finding improved = follow(search, legs, improvedOrder(search, legs));
    const auto costOf = [&](const Finding& tour) {
        return tour ? walk(movement, search.start(), tour->route.moves).cost : Distances::far;
    };
    return costOf(improved) < costOf(nearest) ? improved : nearest;
}

} // namespace gridwright
