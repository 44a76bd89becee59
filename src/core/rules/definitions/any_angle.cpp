// The route is a chain of straight legs, and its cost is its length. No move from cell to cell says where such a route
// may lead, so only the search in kernels/any_angle_search.cpp can follow this rule.

#include "core/rules/any_angle.h"

#include "core/rules/movement.h"
#include "core/rules/rule_table.h"

#include <cmath>

namespace gridwright {

namespace {

constexpr std::string_view anyAngleOption = "any-angle";

/// Follows a line from cell to cell, and notes the moves.
class LineFollower {
public:
    LineFollower(const Movement& movement, HalfPoint start) : m_movement(movement), m_at{start.y / 2, start.x / 2} {}

    void follow(HalfPoint from, HalfPoint to)
    {
        const HalfPoint way = to - from;
        const Position step{(way.y > 0) - (way.y < 0), (way.x > 0) - (way.x < 0)};
        const std::int64_t width = std::abs(way.x);
        const std::int64_t height = std::abs(way.y);
        // The cell that the leg begins in. For a leg along a grid line, it is the cell to the right or below.
        Position cell{(from.y - (step.row < 0 ? 1 : 0)) / 2, (from.x - (step.column < 0 ? 1 : 0)) / 2};
        const Position otherSide{way.y == 0 && from.y % 2 == 0 ? -1 : 0, way.x == 0 && from.x % 2 == 0 ? -1 : 0};
        // How far across and down the next grid lines are from the beginning of the leg.
        std::int64_t across = 2 - from.x % 2;
        std::int64_t down = 2 - from.y % 2;
        while (way != HalfPoint()) {
            moveTo(betterOf(cell, cell + otherSide));
            const bool leavesColumn = across < width && (down >= height || across * height <= down * width);
            const bool leavesRow = down < height && (across >= width || down * width <= across * height);
            if (!leavesColumn && !leavesRow)
                break;
            if (leavesColumn) {
                cell.column += step.column;
                across += 2;
            }
            if (leavesRow) {
                cell.row += step.row;
                down += 2;
            }
        }
    }

    std::vector<Direction> takeMoves() { return std::move(m_moves); }

private:
    int stepsTo(Position cell) const { return std::abs(cell.row - m_at.row) + std::abs(cell.column - m_at.column); }

    /// Of two cells, the one where the traveller fits, and otherwise the nearer.
    Position betterOf(Position one, Position other) const
    {
        if (one == other)
            return one;
        if (m_movement.fits(one) != m_movement.fits(other))
            return m_movement.fits(one) ? one : other;
        return stepsTo(other) < stepsTo(one) ? other : one;
    }

    /// The cell shares at least a corner with the present one.
    void moveTo(Position cell)
    {
        if (stepsTo(cell) == 2)
            moveTo(betterOf({m_at.row, cell.column}, {cell.row, m_at.column}));
        if (cell.row != m_at.row)
            m_moves.push_back(cell.row < m_at.row ? Direction::Up : Direction::Down);
        else if (cell.column != m_at.column)
            m_moves.push_back(cell.column < m_at.column ? Direction::Left : Direction::Right);
        m_at = cell;
    }

    const Movement& m_movement;
    Position m_at;
    std::vector<Direction> m_moves;
};

} // namespace

bool movesAtAnyAngle(const Rules& rules)
{
    return rules.valueOf(anyAngleOption).has_value();
}

Puzzle withoutAnyAngle(Puzzle puzzle)
{
    puzzle.rules.others.erase(std::string(anyAngleOption));
    return puzzle;
}

std::optional<JobError> whyNoSteps(const Rules& rules)
{
    if (!movesAtAnyAngle(rules))
        return std::nullopt;
    return JobError{.kind = JobError::Kind::NeedsSteps, .rule = Rule::AnyAngle};
}

double lengthOfLine(std::span<const HalfPoint> line)
{
    double halves = 0;
    for (std::size_t index = 1; index < line.size(); ++index) {
        const HalfPoint leg = line[index] - line[index - 1];
        halves += std::sqrt(static_cast<double>(std::int64_t{leg.x} * leg.x + std::int64_t{leg.y} * leg.y));
    }
    return halves / 2;
}

std::vector<Direction> movesAlong(const Movement& movement, std::span<const HalfPoint> line)
{
    LineFollower follower(movement, line.front());
    for (std::size_t index = 1; index < line.size(); ++index)
        follower.follow(line[index - 1], line[index]);
    return follower.takeMoves();
}

RuleDefinition anyAngleRule()
{
    // Eight moves, with or without cutting corners, are among the legs that it allows, so they are no conflict.
    return {.options = {{.name = anyAngleOption,
                         .help = "The route is the shortest chain of straight legs, at any angle",
                         .isCommon = true}},
            .properties = {Property::Reversible, Property::Memoryless},
            .conflictsWith = {Rule::Costs, Rule::DiagonalCost, Rule::Squeeze, Rule::RightDown, Rule::Turns,
                              Rule::StartCost, Rule::Visit, Rule::Keys, Rule::Portals, Rule::Arrows, Rule::Wrap,
                              Rule::Hexagons, Rule::Floors, Rule::Lattice, Rule::Slide, Rule::Climb, Rule::Break}};
}

} // namespace gridwright
