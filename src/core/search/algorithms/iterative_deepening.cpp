// Depth-first searches with a limit on their depth, which is 0 at first and grows by 1 in each round.

#include "core/search/algorithm.h"

namespace gridwright {

namespace {

class IterativeDeepening {
public:
    explicit IterativeDeepening(Search& search)
        : m_search(search), m_trail(search.movement(), search.space()), m_marks(search.space())
    {
        m_trail.begin(search.firstState());
    }

    Finding run()
    {
        // Every round repeats the one before, so a long route takes a time that grows with the square of its length.
        constexpr std::int64_t mostVisits = 10'000'000;
        for (int limit = 0; m_search.visited() < mostVisits; ++limit) {
            if (limit > 0)
                m_search.discover(m_search.start(), 0);
            const std::optional<State> goal = searchRound(limit);
            if (goal)
                return Arrival{m_trail.routeTo(*goal), goal->at};
            if (m_isStopped || !m_hasReachedLimit)
                return std::nullopt;
        }
        m_search.giveUp();
        return std::nullopt;
    }

private:
    struct Mark {
        int depth;  ///< The fewest steps that lead to the state. It is set once the trail has the state.
        int rounds; ///< How many rounds had begun when the state was last put on the stack.
    };

    /// The earlier rounds have found the true depth of every state above the limit. So a round enters each state once,
    /// at that depth, and not again by each longer way.
    std::optional<State> searchRound(int limit)
    {
        m_hasReachedLimit = false;
        std::vector<State> stack{m_search.firstState()};
        while (!stack.empty()) {
            const State state = stack.back();
            stack.pop_back();
            m_isStopped = !m_search.visit(state.at);
            if (m_isStopped)
                break;
            if (m_search.isGoal(state))
                return state;
            if (m_marks[state].depth == limit)
                m_hasReachedLimit = true;
            else
                pushNeighbours(state, limit + 1, stack);
        }
        return std::nullopt;
    }

    void pushNeighbours(const State& from, int round, std::vector<State>& stack)
    {
        const int depth = m_marks[from].depth + 1;
        const auto older = std::ssize(stack);
        m_search.forEachMove(from, [&](Direction direction, const Move& move) {
            Mark& mark = m_marks[move.to];
            if (!m_trail.has(move.to)) {
                m_trail.arrive(from, direction, move.to);
                mark.depth = depth;
            }
            if (mark.depth == depth && std::exchange(mark.rounds, round) != round)
                stack.push_back(move.to);
        });
        // The first neighbour must be on top, as it would be in a recursive search.
        std::reverse(stack.begin() + older, stack.end());
        for (auto index = older; index < std::ssize(stack); ++index)
            m_search.discover(stack[index].at, depth, {.rank = -static_cast<double>(index)});
    }

    Search& m_search;
    Trail m_trail;
    StateTable<Mark> m_marks;
    bool m_hasReachedLimit = false;
    bool m_isStopped = false;
};

} // namespace

Algorithm iterativeDeepening()
{
    return {.name = "iddfs",
            .run = [](Search& search, Preparation&) { return IterativeDeepening(search).run(); },
            .follows = rulesThatAre(Property::DecidedByMoves) & rulesThatAre(Property::EqualSteps),
            .isExact = true,
            .choices = Choices::Order};
}

} // namespace gridwright
