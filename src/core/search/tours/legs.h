#pragma once

#include "core/search/open_list.h"

#include <functional>

namespace gridwright {

/// The parts of a tour. A leg is a cheapest way from one state that picks up no key before its last cell, so a search
/// for legs needs the states of one set of keys only.
class Legs {
public:
    explicit Legs(Search& search) : m_search(search), m_open(search.movement(), spaceOf(search.movement())) {}

    static StateSpace spaceOf(const Movement& movement)
    {
        return StateSpace(movement.size()).withHeadings(movement).withMemory(movement);
    }

    /// Calls `isWanted` with each state that a leg leads to and its cost, cheapest first, and stops at the first yes.
    std::optional<State> spread(const State& from, const std::function<bool(const State&, double)>& isWanted);

    /// Lengthens a route that has led to `from` by the leg to the first state that is wanted, and gives that state.
    std::optional<State> extend(Route& route, const State& from, const std::function<bool(const State&)>& isWanted);

    /// The index of the item at that cell, if one is there.
    std::optional<std::size_t> itemAt(Position at) const;

private:
    Search& m_search;
    OpenList m_open;
    std::vector<State> m_settled;
};

} // namespace gridwright
