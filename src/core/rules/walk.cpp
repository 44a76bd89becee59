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

} // namespace

Walk walk(const Movement& movement, Position start, std::vector<Direction> moves)
{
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
        (isDiagonal(direction) ? diagonal : straight).add(movement.cellCost(move.to.at));
        eighths += direction == Direction::Portal ? 0 : Movement::turnBetween(walked.last.heading, direction);
        walked.last = move.to;
        pass(move.to.at);
    }
    moves.resize(made);
    walked.route.moves = std::move(moves);

    straight.add(static_cast<double>(eighths) * movement.rules().turnCost / 2);
    walked.cost = straight.value() + diagonal.value() * movement.rules().diagonalCost;
    if (const auto missed = std::ranges::find(isPassed, false); missed != isPassed.end())
        walked.missedItem = items[missed - isPassed.begin()];
    return walked;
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
