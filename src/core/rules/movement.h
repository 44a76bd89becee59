#pragma once

#include "core/rules/clearance.h"

namespace gridwright {

/// One bit for each key that opens a door.
using KeySet = std::uint64_t;

/// All that the rules remember of a traveller.
struct State {
    static constexpr std::uint8_t noHeading = 8;

    Position at;
    std::uint8_t heading = noHeading; ///< A Direction, where turns cost something.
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
};

struct Move {
    Refusal refusal = Refusal::None;
    State to; ///< Of a refused move, only the cell counts.
    double cost = 0;
};

/// A puzzle's rules, prepared for use. tryMove() is the one place that says where a move leads and what it costs.
class Movement {
public:
    explicit Movement(Puzzle puzzle, const Control& control = {});

    const Puzzle& puzzle() const { return m_puzzle; }
    const Rules& rules() const { return m_puzzle.rules; }
    GridSize size() const { return m_puzzle.board.grid.size(); }
    /// Those that make a difference on this board.
    RuleSet inForce() const { return m_inForce; }
    /// Whether every move can be taken back, so that nothing is ever out of reach again.
    bool isReversible() const { return !m_inForce.hasAnyOf({Rule::RightDown, Rule::Arrows}); }
    /// A board whose walls are all the cells where the traveller does not fit.
    const Board& ground() const { return m_ground; }

    /// In reading order.
    const std::vector<Position>& items() const { return m_items; }
    /// The cells of a portal that has not exactly one twin, if there is such a portal.
    const std::vector<Position>& unpairedPortals() const { return m_unpairedPortals; }
    int keyCount() const { return m_keyCount; }
    KeySet keyAt(Position at) const { return m_meanings[m_puzzle.board.grid.at(at)].key; }
    /// What opens a cell of that value; 0 for all but doors.
    KeySet lockOf(Cell cell) const { return m_meanings[cell].lock; }
    /// A door under the traveller that the keys do not open.
    std::optional<Position> lockedDoorAt(Position at, KeySet keys) const;

    bool fits(Position at) const { return size().contains(at) && !m_isBlocked[m_ground.grid.at(at)]; }
    double cellCost(Position at) const
    {
        const Meaning& meaning = m_meanings[m_puzzle.board.grid.at(at)];
        return meaning.paysNumber ? m_numbers.at(at) : meaning.cost;
    }
    /// Of entering the cell that way, turns aside.
    double stepCost(Direction direction, Position entered) const
    {
        return cellCost(entered) * (isDiagonal(direction) ? rules().diagonalCost : 1);
    }
    /// In eighths of a circle.
    static int turnBetween(std::uint8_t heading, Direction direction);

    State startAt(Position at) const;
    Move tryMove(const State& from, Direction direction) const;
    /// The cell from which that move led here.
    Position cameFrom(Position at, Direction direction) const { return neighbour(at, opposite(direction)); }

    /// Calls `take` with the Direction and the Move of each that the rules allow.
    template <typename Take>
    void forEachMove(const State& from, Take take) const
    {
        for (const Direction direction : m_directions) {
            if (const Move move = tryMove(from, direction); move.refusal == Refusal::None)
                take(direction, move);
        }
    }

    // For questions about other routes than the best.
    /// No other cell may be entered, though it stays open to a corner or a large traveller.
    void confineTo(CellMask cells);
    void replaceCosts(NumberPlane costs);

private:
    struct Meaning {
        double cost = 1;
        bool paysNumber = false;
        KeySet key = 0;
        KeySet lock = 0;
        unsigned exits = 0; ///< A bit for each Direction.
        Position twinSum;   ///< For a portal: of both its cells.
    };

    void prepareGround(const Control& control);
    void prepareRuleSymbols();
    Position neighbour(Position at, Direction direction) const;
    Refusal refusalAt(Position at, KeySet keys) const;

    Puzzle m_puzzle;
    Board m_ground;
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
    if (m_isBlocked[m_ground.grid.at(at)])
        return !m_inForce.has(Rule::Size) || m_puzzle.board.isWall(at) ? Refusal::Wall : Refusal::TooNarrow;
    return m_inForce.has(Rule::Keys) && lockedDoorAt(at, keys) ? Refusal::Locked : Refusal::None;
}

[[gnu::always_inline]] inline Move Movement::tryMove(const State& from, Direction direction) const
{
    const unsigned bit = 1U << static_cast<int>(direction);
    const unsigned exits = m_inForce.hasAnyOf({Rule::Arrows, Rule::Portals})
                               ? m_meanings[m_puzzle.board.grid.at(from.at)].exits
                               : m_directionBits;
    if ((exits & bit) == 0) {
        const bool isAgainstArrow = (m_directionBits & bit) != 0 && direction != Direction::Portal;
        return {isAgainstArrow ? Refusal::AgainstArrow : Refusal::NoSuchMove, {from.at + offsetOf(direction)}};
    }

    Move move{.to = {neighbour(from.at, direction), from.heading, from.keys}};
    const Position to = move.to.at;
    if (move.refusal = refusalAt(to, from.keys); move.refusal != Refusal::None)
        return move;
    const auto isOpen = [&](Position at) { return int{refusalAt(at, from.keys) == Refusal::None}; };
    if (isDiagonal(direction) &&
        isOpen({from.at.row, to.column}) + isOpen({to.row, from.at.column}) < static_cast<int>(rules().corners))
        return {Refusal::Corner, move.to};
    if (m_inForce.has(Rule::Confined) && !m_confines.contains(to))
        return {Refusal::OffTheMarks, move.to};

    move.cost = stepCost(direction, to);
    move.to.keys |= keyAt(to);
    if (m_inForce.has(Rule::Turns) && direction != Direction::Portal) {
        move.cost += turnBetween(from.heading, direction) * rules().turnCost / 2;
        move.to.heading = static_cast<std::uint8_t>(direction);
    }
    return move;
}

} // namespace gridwright
