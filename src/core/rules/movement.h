#pragma once

#include "core/rules/clearance.h"
#include "core/rules/job_error.h"

#include <memory>

namespace gridwright {

class MoveRule;

/// One bit for each key that opens a door.
using KeySet = std::uint64_t;

/// Where a traveller is, and all that the rules remember of it.
struct State {
    static constexpr std::uint8_t noHeading = 8;

    Position at;
    std::uint8_t heading = noHeading; ///< The Direction of the last move. It is kept only if turns have a cost.
    RuleMemory memory = 0;
    KeySet keys = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the comparison's own 0 for a pointer.
    auto operator<=>(const State&) const = default;
};

/// Why a move is not allowed.
enum class Refusal {
    None,
    NoSuchMove, ///< The rules lack that direction, or no portal is there.
    AgainstArrow,
    OffTheGrid,
    Wall,
    TooNarrow,
    Locked,
    Corner,
    OffTheMarks,
    ByRule, ///< A MoveRule forbids it.
};

struct Move {
    Refusal refusal = Refusal::None;
    State to; ///< If the move is refused, only the cell is set.
    double cost = 0;
    Rule refusedBy = Rule::Costs; ///< Set with Refusal::ByRule.
};

/// A puzzle's rules, prepared for use. tryMove() defines where a move leads and what it costs. The tuned kernels have
/// quicker moves of their own, and each route that they find is checked against this class.
class Movement {
public:
    explicit Movement(Puzzle puzzle, const Control& control = {});

    /// The puzzle after withEndsOfRules(), and with the tiling that its rules ask for.
    const Puzzle& puzzle() const { return m_puzzle; }
    const Rules& rules() const { return m_puzzle.rules; }
    const Ends& ends() const { return m_puzzle.board.ends; }
    GridSize size() const { return m_puzzle.board.grid.size(); }
    /// It is null for one floor of squares.
    const Lattice* lattice() const { return m_puzzle.board.tiling.lattice(); }
    /// The rules that make a difference to a search on this board.
    RuleSet inForce() const { return m_inForce; }
    /// Whether every rule in force makes this promise.
    bool is(Property property) const { return m_inForce.isWithin(rulesThatAre(property)); }
    /// Why the rules cannot be used together, or not on this board. No search may run while there is such an error.
    const std::optional<JobError>& ruleError() const { return m_ruleError; }
    /// A board whose walls are all the cells where the traveller does not fit.
    const Board& clearanceBoard() const { return m_clearanceBoard; }

    /// A MoveRule in force, and the digit of State::memory that belongs to it.
    struct ActiveRule {
        Rule rule;
        std::shared_ptr<const MoveRule> moves;
        int placeValue = 1;
        int memoryValues = 1;

        int memoryIn(const State& state) const { return state.memory / placeValue % memoryValues; }
    };
    const std::vector<ActiveRule>& moveRules() const { return m_moveRules; }
    /// How many different values State::memory can have.
    int memoryValues() const { return m_memoryValues; }

    /// In reading order.
    const std::vector<Position>& items() const { return m_items; }
    /// The cells of a portal that has not exactly one twin, if there is such a portal.
    const std::vector<Position>& unpairedPortals() const { return m_unpairedPortals; }
    int keyCount() const { return m_keyCount; }
    KeySet keyAt(Position at) const { return m_meanings[m_puzzle.board.grid.at(at)].key; }
    /// The key that opens a cell of that value. It is 0 unless the cell is a door.
    KeySet lockOf(Cell cell) const { return m_meanings[cell].lock; }
    /// A door under the traveller that the keys do not open.
    std::optional<Position> lockedDoorAt(Position at, KeySet keys) const;

    bool fits(Position at) const { return m_places.contains(at) && !m_isBlocked[m_clearanceBoard.grid.at(at)]; }
    double cellCost(Position at) const
    {
        const Meaning& meaning = m_meanings[m_puzzle.board.grid.at(at)];
        return meaning.paysNumber ? m_numbers.at(at) : meaning.cost;
    }
    /// The cost of entering the cell in that direction, without the cost of a turn.
    double stepCost(Direction direction, Position entered) const
    {
        return cellCost(entered) * (isDiagonal(direction) ? diagonalCost() : 1);
    }
    /// On a lattice, a diagonal direction is a side like any other.
    double diagonalCost() const { return lattice() ? 1 : rules().diagonalCost; }
    /// The size of the turn, in eighths of a circle.
    static int turnBetween(std::uint8_t heading, Direction direction);

    /// Whether a route may begin there. A resumed route may be anywhere that its rules have let it go.
    bool canStartAt(Position at) const { return fits(at) || (m_inForce.has(Rule::Resumed) && size().contains(at)); }
    State startAt(Position at) const;
    Move tryMove(const State& from, Direction direction) const;
    /// The same without one rule, and without the limit of confineTo(). A MoveRule uses it to look ahead.
    Move tryMoveIgnoring(const MoveRule* ignored, const State& from, Direction direction) const;
    /// Whether a route may end in this state. If not, the traveller must go on in the direction of its last move.
    bool mayStop(const State& state) const { return m_moveRules.empty() || !ruleAgainstStopping(state); }
    std::optional<Rule> ruleAgainstStopping(const State& state) const;
    /// Whether a rule may let the traveller enter this wall.
    bool mayEnterWall(Position at) const;
    /// The cell from which that move led here.
    Position cameFrom(Position at, Direction direction) const
    {
        return lattice() && direction != Direction::Portal ? roomBehind(at, opposite(direction))
                                                           : neighbour(at, opposite(direction));
    }

    /// Calls `take` with the Direction and the Move of each move that the rules allow.
    template <typename Take>
    void forEachMove(const State& from, Take take) const
    {
        for (const Direction direction : m_directions) {
            if (const Move move = tryMove(from, direction); move.refusal == Refusal::None)
                take(direction, move);
        }
    }

    // These two serve questions about other routes than the best one.
    /// Forbids entering any other cell. Such a cell is still no wall: it blocks no diagonal and no large traveller.
    void confineTo(CellMask cells);
    void replaceCosts(NumberPlane costs);

private:
    struct Meaning {
        double cost = 1;
        bool paysNumber = false;
        KeySet key = 0;
        KeySet lock = 0;
        unsigned exits = 0; ///< A bit for each Direction.
        Position twinSum;   ///< For a portal, the sum of the positions of its two cells.
    };

    void prepareClearanceBoard(const Control& control);
    void prepareRuleSymbols();
    void prepareMoveRules();
    /// The move under the rules that are built into this class, because a virtual call would slow every search.
    Move tryBuiltInMove(const State& from, Direction direction) const;
    Move tryLatticeMove(const State& from, Direction direction) const;
    Position neighbour(Position at, Direction direction) const;
    Position roomBehind(Position room, Direction side) const;
    Refusal refusalAt(Position at, KeySet keys) const;

    Puzzle m_puzzle;
    GridSize m_places; ///< The part of the grid where a traveller can be.
    Board m_clearanceBoard;
    NumberPlane m_numbers;
    RuleSet m_inForce;
    std::vector<Direction> m_directions;
    unsigned m_directionBits = 0;
    std::array<bool, 256> m_isBlocked{};
    std::array<Meaning, 256> m_meanings;
    std::vector<Position> m_items;
    std::vector<Position> m_unpairedPortals;
    int m_keyCount = 0;
    CellMask m_confines;
    std::vector<ActiveRule> m_moveRules;
    int m_memoryValues = 1;
    std::optional<JobError> m_ruleError;
};

inline Position Movement::neighbour(Position at, Direction direction) const
{
    if (direction == Direction::Portal)
        return m_meanings[m_puzzle.board.grid.at(at)].twinSum - at;
    const Position next = at + offsetOf(direction);
    return rules().wraps && !size().contains(next) ? wrapped(next, size()) : next;
}

[[gnu::always_inline]] inline Refusal Movement::refusalAt(Position at, KeySet keys) const
{
    if (!size().contains(at))
        return Refusal::OffTheGrid;
    if (m_isBlocked[m_clearanceBoard.grid.at(at)])
        return !m_inForce.has(Rule::Size) || m_puzzle.board.isWall(at) ? Refusal::Wall : Refusal::TooNarrow;
    return m_inForce.has(Rule::Keys) && lockedDoorAt(at, keys) ? Refusal::Locked : Refusal::None;
}

[[gnu::always_inline]] inline Move Movement::tryBuiltInMove(const State& from, Direction direction) const
{
    if (lattice() && direction != Direction::Portal) [[unlikely]]
        return tryLatticeMove(from, direction);
    const unsigned bit = 1U << static_cast<int>(direction);
    const unsigned exits = m_inForce.hasAnyOf({Rule::Arrows, Rule::Portals})
                               ? m_meanings[m_puzzle.board.grid.at(from.at)].exits
                               : m_directionBits;
    if ((exits & bit) == 0) {
        const bool isAgainstArrow = (m_directionBits & bit) != 0 && direction != Direction::Portal;
        return {isAgainstArrow ? Refusal::AgainstArrow : Refusal::NoSuchMove, {from.at + offsetOf(direction)}};
    }

    Move move{.to = {neighbour(from.at, direction), from.heading, from.memory, from.keys}};
    const Position to = move.to.at;
    if (const Refusal refusal = refusalAt(to, from.keys); refusal != Refusal::None) {
        if (m_moveRules.empty() || refusal != Refusal::Wall || !mayEnterWall(to))
            return {refusal, move.to};
    }
    const auto isOpen = [&](Position at) { return int{refusalAt(at, from.keys) == Refusal::None}; };
    if (isDiagonal(direction) &&
        isOpen({from.at.row, to.column}) + isOpen({to.row, from.at.column}) < static_cast<int>(rules().corners))
        return {Refusal::Corner, move.to};

    move.cost = stepCost(direction, to);
    move.to.keys |= keyAt(to);
    if (m_inForce.has(Rule::Turns) && direction != Direction::Portal) {
        move.cost += turnBetween(from.heading, direction) * rules().turnCost / 2;
        move.to.heading = static_cast<std::uint8_t>(direction);
    }
    return move;
}

[[gnu::always_inline]] inline Move Movement::tryMove(const State& from, Direction direction) const
{
    Move move = m_moveRules.empty() ? tryBuiltInMove(from, direction) : tryMoveIgnoring(nullptr, from, direction);
    if (m_inForce.has(Rule::Confined) && move.refusal == Refusal::None && !m_confines.contains(move.to.at))
        move.refusal = Refusal::OffTheMarks;
    return move;
}

} // namespace gridwright
