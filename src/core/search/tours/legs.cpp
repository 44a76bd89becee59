#include "core/search/tours/legs.h"

namespace gridwright {

std::optional<State> Legs::spread(const State& from, const std::function<bool(const State&, double)>& isWanted)
{
    m_open.clear(m_settled);
    m_settled.clear();
    m_open.begin(from);
    while (!m_open.isEmpty()) {
        const State state = m_settled.emplace_back(m_open.settleBest());
        const double behind = m_open.distanceOf(state);
        if (!m_search.visit(state.at))
            break;
        if (isWanted(state, behind))
            return state;
        if (state.keys != from.keys)
            continue;
        m_search.movement().forEachMove(state, [&](Direction direction, const Move& move) {
            if (const double distance = behind + move.cost; m_open.improves(move.to, distance)) {
                m_open.reach(state, direction, move.to, distance, distance);
                m_search.discover(move.to.at, distance);
            }
        });
    }
    return std::nullopt;
}

std::optional<State> Legs::extend(Route& route, const State& from, const std::function<bool(const State&)>& isWanted)
{
    const std::optional<State> to = spread(from, [&](const State& state, double) { return isWanted(state); });
    if (to) {
        const Route leg = m_open.trail().routeTo(*to);
        route.moves.insert(route.moves.end(), leg.moves.begin(), leg.moves.end());
    }
    return to;
}

std::optional<std::size_t> Legs::itemAt(Position at) const
{
    const Movement& movement = m_search.movement();
    if (movement.puzzle().board.roleAt(at) != Role::Item)
        return std::nullopt;
    return std::ranges::lower_bound(movement.items(), at) - movement.items().begin();
}

} // namespace gridwright
