#include "core/search/tours/legs.h"
#include "core/search/tours/tours.h"

#include <cmath>
#include <deque>
#include <map>
#include <set>

// Dynamic programming over sets of items, as in the Held-Karp algorithm. It finds the cheapest way to each stop with
// each set of items passed, from small sets to large ones. A stop is a state at an item, or at a key that was just
// picked up. Because a stop is a whole state, headings and keys need no special treatment.

namespace gridwright {

namespace {

constexpr double unreachable = std::numeric_limits<double>::infinity();

struct Leg {
    std::uint32_t stop;
    double cost;
};

struct Stop {
    State state;
    bool hasLegs = false;
    std::vector<std::vector<Leg>> toItems; ///< By item.
    std::vector<Leg> toKeys;               ///< To the keys that are not items.
    double toEnd = unreachable;
};

/// The cheapest way to a stop with a set of items.
struct Way {
    std::uint32_t stop = 0;
    std::uint32_t itemsBefore = 0;
    std::uint32_t wayBefore = 0;
    double cost = 0;
};

class BestTour {
public:
    explicit BestTour(Search& search)
        : m_search(search), m_legs(search), m_itemCount(search.movement().items().size()),
          m_ways(std::size_t{1} << m_itemCount)
    {
    }

    Finding run()
    {
        SearchTrace* const trace = m_search.exchangeTrace(nullptr);
        for (std::uint32_t items = 0; items < m_ways.size(); ++items) {
            if (m_search.control().cancelled())
                return std::nullopt;
            findWays(items);
        }
        m_search.exchangeTrace(trace);

        const auto total = [this](const Way& way) {
            return way.cost + (m_search.ends().empty() ? 0 : m_stops[way.stop].toEnd);
        };
        const auto best = std::ranges::min_element(m_ways.back(), {}, total);
        return best == m_ways.back().end() || total(*best) == unreachable ? std::nullopt : routeOf(*best);
    }

private:
    std::uint32_t stopAt(const State& state)
    {
        const auto [known, isNew] = m_stopOfState.try_emplace(state, static_cast<std::uint32_t>(m_stops.size()));
        if (isNew) {
            m_stops.push_back({state});
            m_wayToStop.push_back(0);
        }
        return known->second;
    }

    void findLegs(std::uint32_t index)
    {
        Stop& stop = m_stops[index];
        if (std::exchange(stop.hasLegs, true))
            return;
        stop.toItems.resize(m_itemCount);
        m_legs.spread(stop.state, [&](const State& state, double cost) {
            if (const std::optional<std::size_t> item = m_legs.itemAt(state.at))
                stop.toItems[*item].push_back({stopAt(state), cost});
            else if (state.keys != stop.state.keys)
                stop.toKeys.push_back({stopAt(state), cost});
            if (m_search.isGoal(state))
                stop.toEnd = std::min(stop.toEnd, cost);
            return false;
        });
    }

    /// Returns whether it is the first way to its stop.
    bool offer(std::vector<Way>& ways, const Way& way)
    {
        std::uint32_t& index = m_wayToStop[way.stop];
        const bool isNew = index >= ways.size() || ways[index].stop != way.stop;
        if (isNew) {
            index = static_cast<std::uint32_t>(ways.size());
            ways.push_back(way);
        } else if (way.cost < ways[index].cost) {
            ways[index] = way;
        }
        return isNew;
    }

    void findWays(std::uint32_t items)
    {
        std::vector<Way>& ways = m_ways[items];
        if (items == 0)
            offer(ways, {stopAt(m_search.firstState())});
        for (std::uint32_t rest = items; rest != 0; rest &= rest - 1) {
            const int item = std::countr_zero(rest);
            const std::uint32_t before = items & ~(1U << item);
            for (std::uint32_t index = 0; index < m_ways[before].size(); ++index) {
                const Way& from = m_ways[before][index];
                for (const Leg& leg : m_stops[from.stop].toItems[item])
                    offer(ways, {leg.stop, before, index, from.cost + leg.cost});
            }
        }

        // Then extend the ways to keys. Ways with fewer keys go first, since only they can still make a way cheaper.
        std::set<std::pair<int, std::uint32_t>> waiting;
        const auto wait = [&](std::uint32_t index) {
            findLegs(ways[index].stop);
            if (const Stop& stop = m_stops[ways[index].stop]; !stop.toKeys.empty())
                waiting.emplace(std::popcount(stop.state.keys), index);
        };
        for (std::uint32_t index = 0; index < ways.size(); ++index)
            wait(index);
        while (!waiting.empty() && !m_search.control().cancelled()) {
            const std::uint32_t index = waiting.extract(waiting.begin()).value().second;
            for (const Leg& leg : m_stops[ways[index].stop].toKeys) {
                if (offer(ways, {leg.stop, items, index, ways[index].cost + leg.cost}))
                    wait(m_wayToStop[leg.stop]);
            }
        }
    }

    Finding routeOf(const Way& last)
    {
        std::vector<State> stops;
        for (const Way* way = &last; way != m_ways[0].data(); way = &m_ways[way->itemsBefore][way->wayBefore])
            stops.push_back(m_stops[way->stop].state);

        Route route{m_search.start()};
        std::optional<State> state = m_search.firstState();
        for (; state && !stops.empty(); stops.pop_back())
            state = m_legs.extend(route, *state, [&](const State& each) { return each == stops.back(); });
        if (state && !m_search.ends().empty())
            state = m_legs.extend(route, *state, [this](const State& each) { return m_search.isGoal(each); });
        return state ? Finding({std::move(route), state->at}) : std::nullopt;
    }

    Search& m_search;
    Legs m_legs;
    std::size_t m_itemCount;
    std::deque<Stop> m_stops; ///< A reference lasts while more are added.
    std::map<State, std::uint32_t> m_stopOfState;
    std::vector<std::vector<Way>> m_ways;   ///< By the set of items passed.
    std::vector<std::uint32_t> m_wayToStop; ///< Each stop's place in the list being made. It may be out of date.
};

} // namespace

Finding bestTour(Search& search)
{
    return BestTour(search).run();
}

std::optional<JobError> whyNoRoomForBestTour(const Movement& movement)
{
    KeySet amongItems = 0;
    for (const Position item : movement.items())
        amongItems |= movement.keyAt(item);
    const int otherKeys = movement.keyCount() - std::popcount(amongItems);
    const int choices = static_cast<int>(movement.items().size()) + otherKeys;
    const double headings =
        static_cast<double>(Legs::spaceOf(movement).count()) / static_cast<double>(movement.size().cells());
    return whyNoRoomFor(std::ldexp(choices * headings * sizeof(Way), choices),
                        otherKeys > 0 ? Rule::Keys : Rule::Visit);
}

} // namespace gridwright
