#include "search/reach.h"

#include "search/kernels/kernels.h"

namespace gridwright {

namespace {

/// A diagonal that needs an open cell beside it leads nowhere that two straight moves do not.
constexpr RuleSet reachesLikeFourMoves{Rule::Costs,        Rule::Diagonals,  Rule::UnevenDiagonals,
                                       Rule::DiagonalCost, Rule::CutCorners, Rule::Turns,
                                       Rule::Size,         Rule::Visit};

class Waves {
public:
    Waves(const Movement& movement, const StateSpace& space, SearchTrace* trace)
        : m_movement(movement), m_trace(trace), m_isSeen(space), m_reach{CellMask(movement.size())}
    {
    }

    Reach spread(const std::vector<Position>& seeds, const Control& control)
    {
        for (const Position seed : seeds) {
            if (m_movement.fits(seed))
                enter(m_movement.startAt(seed));
        }
        for (std::vector<State> wave; !m_next.empty() && !control.cancelled();) {
            wave.swap(m_next);
            m_next.clear();
            if (m_trace)
                m_trace->tick();
            const KeySet held = m_reach.keys;
            for (const State& state : wave)
                visit(state, held);
            if (m_reach.keys != held) {
                m_next.insert(m_next.end(), m_atDoors.begin(), m_atDoors.end());
                m_atDoors.clear();
            }
        }
        return std::move(m_reach);
    }

private:
    void enter(const State& state)
    {
        if (std::exchange(m_isSeen[state], true))
            return;
        m_reach.cells.insert(state.at);
        m_reach.keys |= state.keys;
        m_next.push_back(state);
        if (m_trace)
            m_trace->discover(state.at, m_trace->length());
    }

    void visit(State state, KeySet held)
    {
        if (m_trace)
            m_trace->visit(state.at);
        // Where every move can be taken back, a key that is reached can be carried anywhere.
        state.keys |= m_movement.isReversible() ? held : 0;
        bool standsAtDoor = false;
        for (int index = 0; index <= static_cast<int>(Direction::Portal); ++index) {
            const Move move = m_movement.tryMove(state, static_cast<Direction>(index));
            standsAtDoor = standsAtDoor || move.refusal == Refusal::Locked;
            if (move.refusal == Refusal::None)
                enter(move.to);
        }
        if (standsAtDoor && m_movement.isReversible())
            m_atDoors.push_back(state);
    }

    const Movement& m_movement;
    SearchTrace* m_trace;
    StateTable<bool> m_isSeen;
    Reach m_reach;
    std::vector<State> m_next;
    std::vector<State> m_atDoors; ///< To be visited again with more keys.
};

} // namespace

Expected<Reach, JobError> reachOf(const Movement& movement, const std::vector<Position>& seeds, const Control& control,
                                  SearchTrace* trace)
{
    StateSpace space(movement.size());
    if (!movement.isReversible())
        space.withKeys(movement);
    if (std::optional<JobError> error = space.whyTooLarge(1))
        return std::move(*error);

    Reach reach = !trace && movement.inForce().isWithin(reachesLikeFourMoves)
                      ? Reach{floodFrom(movement.ground(), seeds, control)}
                      : Waves(movement, space, trace).spread(seeds, control);
    if (control.cancelled())
        return JobError{JobError::Kind::Cancelled};
    return reach;
}

} // namespace gridwright
