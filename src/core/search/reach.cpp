#include "core/search/reach.h"

#include "core/rules/any_angle.h"
#include "core/search/open_list.h"
#include "core/search/states.h"

namespace gridwright {

namespace {

/// A diagonal that needs an open cell beside it leads nowhere that two straight moves do not.
constexpr RuleSet reachesLikeFourMoves{Rule::AnyAngle,        Rule::Costs,        Rule::Diagonals,
                                       Rule::UnevenDiagonals, Rule::DiagonalCost, Rule::CutCorners,
                                       Rule::Turns,           Rule::Size,         Rule::Visit};

Reach emptyReach(const Movement& movement)
{
    Reach reach{CellMask(movement.size())};
    if (!movement.moveRules().empty())
        reach.stops.emplace(movement.size());
    return reach;
}

void addToReach(Reach& reach, const Movement& movement, const State& state)
{
    reach.cells.insert(state.at);
    reach.keys |= state.keys;
    // A route may pass through a wall under some rules, but it never ends in one.
    if (reach.stops && movement.mayStop(state) && movement.fits(state.at))
        reach.stops->insert(state.at);
}

class Waves {
public:
    Waves(const Movement& movement, const StateSpace& space, SearchTrace* trace)
        : m_movement(movement), m_trace(trace), m_isSeen(space), m_reach(emptyReach(movement))
    {
    }

    Reach spread(const std::vector<Position>& seeds, const Control& control)
    {
        for (const Position seed : seeds) {
            if (m_movement.canStartAt(seed))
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
        addToReach(m_reach, m_movement, state);
        m_next.push_back(state);
        if (m_trace)
            m_trace->discover(state.at, m_trace->length());
    }

    void visit(State state, KeySet held)
    {
        if (m_trace)
            m_trace->visit(state.at);
        // Where every move can be taken back, a key that is reached can be carried anywhere.
        state.keys |= m_isReversible ? held : 0;
        bool standsAtDoor = false;
        for (int index = 0; index <= static_cast<int>(Direction::Portal); ++index) {
            const Move move = m_movement.tryMove(state, static_cast<Direction>(index));
            standsAtDoor = standsAtDoor || move.refusal == Refusal::Locked;
            if (move.refusal == Refusal::None)
                enter(move.to);
        }
        if (standsAtDoor && m_isReversible)
            m_atDoors.push_back(state);
    }

    const Movement& m_movement;
    bool m_isReversible = m_movement.is(Property::Reversible);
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

bool hasFastFlood(const Movement& movement)
{
    return movement.inForce().isWithin(reachesLikeFourMoves);
}

Expected<Reach, JobError> reachOf(const Movement& movement, const std::vector<Position>& seeds, const Control& control,
                                  SearchTrace* trace)
{
    StateSpace space(movement.size());
    space.withMemory(movement);
    if (!movement.is(Property::Reversible))
        space.withKeys(movement);
    if (std::optional<JobError> error = space.whyTooLarge(1))
        return std::move(*error);

    constexpr RuleSet withKeys = reachesLikeFourMoves | RuleSet{Rule::Keys};
    Reach reach;
    if (!trace && hasFastFlood(movement))
        reach.cells = joinedTo(openCells(movement.clearanceBoard()), seeds, Joined::BySides, control);
    else if (!trace && movement.inForce().isWithin(withKeys) && !movement.inForce().has(Rule::Size))
        reach = floodAmongKeys(movement, seeds, control);
    else
        reach = Waves(movement, space, trace).spread(seeds, control);
    if (control.cancelled())
        return JobError{JobError::Kind::Cancelled};
    return reach;
}

Expected<Reach, JobError> reachWithin(const Movement& movement, Position start, double mostCost, const Control& control,
                                      SearchTrace* trace)
{
    if (std::optional<JobError> error = whyNoSteps(movement.rules()))
        return std::move(*error);
    const StateSpace space = StateSpace(movement.size()).withHeadings(movement).withMemory(movement).withKeys(movement);
    if (std::optional<JobError> error = space.whyTooLarge(OpenList::bytesPerState))
        return std::move(*error);
    Reach reach = emptyReach(movement);
    if (!movement.canStartAt(start))
        return reach;

    // In binary, three steps that cost 0.1 each come to a little more than 0.3.
    constexpr double rounding = 1e-12;
    const double budget = mostCost * (1 + rounding) - (movement.rules().countsStart ? movement.cellCost(start) : 0);
    OpenList open(movement, space);
    open.begin(movement.startAt(start));
    if (trace)
        trace->discover(start, 0);
    for (double lastCost = -1; !open.isEmpty();) {
        if (control.cancelled())
            return JobError{JobError::Kind::Cancelled};
        const State state = open.settleBest();
        const double cost = open.distanceOf(state);
        addToReach(reach, movement, state);
        if (trace && std::exchange(lastCost, cost) != cost)
            trace->tick();
        if (trace)
            trace->visit(state.at);
        movement.forEachMove(state, [&](Direction direction, const Move& move) {
            const double next = cost + move.cost;
            if (next > budget || !open.improves(move.to, next))
                return;
            open.reach(state, direction, move.to, next, next);
            if (trace)
                trace->discover(move.to.at, next);
        });
    }
    return reach;
}

} // namespace gridwright
