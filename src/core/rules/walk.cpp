#include "core/rules/walk.h"

#include <charconv>
#include <cmath>

namespace gridwright {

namespace {

/// A sum in which 0.1 and 0.2 make 0.3, whatever the order of the terms.
class DecimalSum {
public:
    void add(double term)
    {
        const double sum = m_sum + term;
        m_lost += m_sum >= term ? (m_sum - sum) + term : (term - sum) + m_sum;
        m_sum = sum;
    }

    double value() const
    {
        constexpr int trustedDigits = 15;
        const double sum = m_sum + m_lost;
        std::array<char, 32> text{};
        const auto spelled =
            std::to_chars(text.data(), text.data() + text.size(), sum, std::chars_format::general, trustedDigits);
        return sum == std::floor(sum) ? sum : numberOf({text.data(), spelled.ptr}).value_or(sum);
    }

private:
    double m_sum = 0;
    double m_lost = 0;
};

/// Walks a route on a plain maze, where all that matters is that its cells are open. A tuned kernel finds a route in a
/// few nanoseconds a step, and the general walk would take several times as long. Returns nothing unless every move is
/// allowed, so that the general walk can say why.
std::optional<Walk> walkPlainMaze(const Movement& movement, Position start, const std::vector<Direction>& moves)
{
    const Grid& grid = movement.clearanceBoard().grid;
    const std::array<bool, 256> isWall = movement.clearanceBoard().legend.blockingTable();
    const GridSize size = grid.size();
    const bool hasDiagonals = movement.inForce().has(Rule::Diagonals);
    const int mostWallsBeside = 2 - static_cast<int>(movement.rules().corners);
    Position at = start;
    std::int64_t diagonals = 0;
    for (const Direction direction : moves) {
        const Position to = at + offsetOf(direction);
        if (!size.contains(to) || isWall[grid.at(to)])
            return std::nullopt;
        if (direction > Direction::Left) {
            const int wallsBeside = isWall[grid.at({at.row, to.column})] + isWall[grid.at({to.row, at.column})];
            if (!hasDiagonals || direction == Direction::Portal || wallsBeside > mostWallsBeside)
                return std::nullopt;
            ++diagonals;
        }
        at = to;
    }
    const std::int64_t straight = std::ssize(moves) - diagonals + (movement.rules().countsStart ? 1 : 0);
    return Walk{.route = {start},
                .last = {at},
                .cost = static_cast<double>(straight) + static_cast<double>(diagonals) * movement.rules().diagonalCost};
}

} // namespace

Walk walk(const Movement& movement, Position start, std::vector<Direction> moves)
{
    if (movement.inForce().isWithin({Rule::Diagonals, Rule::UnevenDiagonals, Rule::CutCorners, Rule::Size})) {
        if (std::optional<Walk> plain = walkPlainMaze(movement, start, moves)) {
            plain->route.moves = std::move(moves);
            return std::move(*plain);
        }
    }

    const bool hasUsualCosts = movement.is(Property::UsualCosts);
    const std::vector<Position>& items = movement.items();
    std::vector<bool> isPassed(items.size());
    const auto pass = [&](Position at) {
        if (!items.empty() && movement.puzzle().board.roleAt(at) == Role::Item)
            isPassed[std::ranges::lower_bound(items, at) - items.begin()] = true;
    };

    Walk walked{.route = {start}, .last = movement.startAt(start)};
    DecimalSum straight;
    DecimalSum diagonal;
    std::int64_t eighths = 0;
    straight.add(movement.rules().countsStart ? movement.cellCost(start) : 0);
    pass(start);
    std::size_t made = 0;
    for (; made < moves.size(); ++made) {
        const Direction direction = moves[made];
        const Move move = movement.tryMove(walked.last, direction);
        if (move.refusal != Refusal::None) {
            walked.refused = move;
            break;
        }
        if (direction == Direction::Portal || move.to.at != walked.last.at + offsetOf(direction))
            walked.route.landings.push_back({made, move.to.at});
        if (!hasUsualCosts)
            straight.add(move.cost);
        else if (isDiagonal(direction))
            diagonal.add(movement.cellCost(move.to.at));
        else
            straight.add(movement.cellCost(move.to.at));
        if (hasUsualCosts && direction != Direction::Portal)
            eighths += Movement::turnBetween(walked.last.heading, direction);
        walked.last = move.to;
        pass(move.to.at);
    }
    moves.resize(made);
    walked.route.moves = std::move(moves);

    straight.add(static_cast<double>(eighths) * movement.rules().turnCost / 2);
    walked.cost = straight.value() + diagonal.value() * movement.diagonalCost();
    if (const auto missed = std::ranges::find(isPassed, false); missed != isPassed.end())
        walked.missedItem = items[missed - isPassed.begin()];
    return walked;
}

std::vector<Move> movesUntilStop(const Movement& movement, const State& from, Direction direction)
{
    std::vector<Move> moves;
    // Where the edges wrap, a straight line passes each cell at most once before it repeats itself. It may pick up keys
    // in its first round, but these only open doors, so they cannot stop it later.
    for (State state = from; std::ssize(moves) <= movement.size().cells();) {
        const Move move = movement.tryMove(state, direction);
        if (move.refusal != Refusal::None)
            break;
        moves.push_back(move);
        if (movement.mayStop(move.to))
            return moves;
        if (moves.size() > 1 && move.to == moves.front().to)
            break;
        state = move.to;
    }
    return {};
}

Puzzle puzzleAfter(const Movement& movement, const Route& walked, const State& last)
{
    Puzzle left = movement.puzzle();
    Board& board = left.board;
    board.ends.start = {{last.at}, EndOrigin::Given};
    left.rules.countsStart = false;
    if (last.heading != State::noHeading)
        left.rules.facing = static_cast<Direction>(last.heading);
    if (!movement.moveRules().empty())
        left.resumedMemory = last.memory;

    const Board& before = movement.puzzle().board;
    for (int index = 0; index < before.legend.size(); ++index) {
        const auto cell = static_cast<Cell>(index);
        if (const KeySet lock = movement.lockOf(cell); lock != 0 && (lock & ~last.keys) == 0)
            board.legend.setRole(cell, Role::Floor);
    }
    walked.forEachCell([&](Position at) {
        if (before.roleAt(at) != Role::Item)
            return;
        // A space before the text makes a new symbol, which the rules read as they read the item.
        const Symbol passed{' ' + before.textAt(at), Role::Floor, before.costAt(at)};
        board.grid.set(at, board.legend.add(passed).value_or(before.grid.at(at)));
    });
    return left;
}

std::vector<Direction> movesThrough(const Movement& movement, const std::vector<Position>& cells)
{
    // Two moves may join the same cells, as a portal beside its twin does, and leave the traveller facing differently.
    struct Way {
        State state;
        double cost = 0;
        std::size_t before = 0;
        Direction by = Direction::Up;
    };
    std::vector<Way> ways{{movement.startAt(cells.front())}};
    std::size_t first = 0;
    for (const Position cell : std::span(cells).subspan(1)) {
        const std::size_t last = ways.size();
        for (std::size_t index = first; index < last; ++index) {
            const Way from = ways[index];
            movement.forEachMove(from.state, [&](Direction direction, const Move& move) {
                const Way way{move.to, from.cost + move.cost, index, direction};
                const auto known = std::ranges::find(ways.begin() + last, ways.end(), move.to, &Way::state);
                if (move.to.at == cell && known == ways.end())
                    ways.push_back(way);
                else if (move.to.at == cell && way.cost < known->cost)
                    *known = way;
            });
        }
        if (ways.size() == last)
            break;
        first = last;
    }

    std::vector<Direction> moves;
    for (std::size_t index = std::ranges::min_element(ways.begin() + first, ways.end(), {}, &Way::cost) - ways.begin();
         index != 0; index = ways[index].before)
        moves.push_back(ways[index].by);
    std::ranges::reverse(moves);
    return moves;
}

std::vector<Position> goalsOf(const Movement& movement, const Ends& ends)
{
    return ends.end.isGuessed() && !movement.items().empty() ? std::vector<Position>() : ends.end.cells;
}

} // namespace gridwright
