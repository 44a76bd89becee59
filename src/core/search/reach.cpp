#include "core/search/reach.h"

#include "core/search/states.h"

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

/// Where every move can be taken back, a key that is reached can be carried anywhere: flood again for each new one.
Reach floodAmongKeys(const Movement& movement, const std::vector<Position>& seeds, const Control& control)
{
    Board board = movement.puzzle().board;
    std::vector<Position> keys;
    for (const Role role : {Role::Key, Role::Item}) {
        const std::vector<Position> cells = cellsWithRole(board.grid, board.legend, role);
        keys.insert(keys.end(), cells.begin(), cells.end());
    }
    Reach reach;
    for (std::optional<KeySet> held; held != reach.keys && !control.cancelled();) {
        held = reach.keys;
        for (int cell = 0; cell < board.legend.size(); ++cell) {
            if (const KeySet lock = movement.lockOf(static_cast<Cell>(cell)); lock != 0)
                board.legend.setRole(static_cast<Cell>(cell), (lock & ~reach.keys) != 0 ? Role::Wall : Role::Floor);
        }
        CellMask open = openCells(board);
        // One may stand on a door from the start.
        for (const Position seed : seeds) {
            if (movement.fits(seed))
                open.insert(seed);
        }
        reach.cells = joinedTo(std::move(open), seeds, Joined::BySides, control);
        for (const Position at : keys)
            reach.keys |= reach.cells.contains(at) ? movement.keyAt(at) : 0;
    }
    return reach;
}

} // namespace

bool floodsByWords(const Movement& movement)
{
    return movement.inForce().isWithin(reachesLikeFourMoves);
}

Expected<Reach, JobError> reachOf(const Movement& movement, const std::vector<Position>& seeds, const Control& control,
                                  SearchTrace* trace)
{
    StateSpace space(movement.size());
    if (!movement.isReversible())
        space.withKeys(movement);
    if (std::optional<JobError> error = space.whyTooLarge(1))
        return std::move(*error);

    RuleSet withKeys = reachesLikeFourMoves;
    withKeys.put(Rule::Keys);
    Reach reach;
    if (!trace && floodsByWords(movement))
        reach.cells = joinedTo(openCells(movement.ground()), seeds, Joined::BySides, control);
    else if (!trace && movement.inForce().isWithin(withKeys) && !movement.inForce().has(Rule::Size))
        reach = floodAmongKeys(movement, seeds, control);
    else
        reach = Waves(movement, space, trace).spread(seeds, control);
    if (control.cancelled())
        return JobError{JobError::Kind::Cancelled};
    return reach;
}

} // namespace gridwright
