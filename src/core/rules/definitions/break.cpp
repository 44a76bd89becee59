// The route may pass through a limited number of walls. The rule remembers how many it has entered so far.

#include "core/rules/move_rule.h"
#include "core/rules/rule_table.h"

namespace gridwright {

namespace {

constexpr std::string_view breakOption = "break";

int mostBrokenWalls(const Rules& rules)
{
    return static_cast<int>(rules.valueOf(breakOption).value_or(0));
}

class Breaking : public MoveRule {
public:
    explicit Breaking(const Puzzle& puzzle) : m_board(puzzle.board), m_most(mostBrokenWalls(puzzle.rules))
    {
        const auto most = static_cast<std::size_t>(m_most);
        m_mayBreakAll = cellsWithRole(m_board.grid, m_board.legend, Role::Wall, most + 1).size() <= most;
    }

    bool allows(const Movement& /*movement*/, Step& step) const override
    {
        if (m_mayBreakAll || !m_board.isWall(step.to.at))
            return true;
        return ++step.memory <= m_most;
    }

    int memoryValues() const override { return m_mayBreakAll ? 1 : m_most + 1; }

    /// The outside of a shaped maze and the posts between thin walls cannot be broken.
    bool opensWall(Position at) const override
    {
        return m_board.roleAt(at) == Role::Wall && m_board.tiling.canHold(at, Role::Floor);
    }

    std::vector<Fact> factsOf(const Movement& /*movement*/, const Route& route) const override
    {
        std::vector<Position> broken;
        CellMask isListed(m_board.grid.size());
        route.forEachCell([&](Position at) {
            if (m_board.isWall(at) && !isListed.contains(at)) {
                isListed.insert(at);
                broken.push_back(at);
            }
        });
        return {{"broken", std::move(broken)}};
    }

private:
    Board m_board;
    int m_most;
    bool m_mayBreakAll = false; ///< The grid has so few walls that there is no need to count them.
};

} // namespace

RuleDefinition breakRule()
{
    using enum Property;
    constexpr int highestLimit = 30'000;
    return {
        .options = {{.name = breakOption,
                     .kind = RuleOption::Kind::WholeNumber,
                     .help = "The route may pass through up to N walls, each at the cost of a step",
                     .most = highestLimit}},
        .properties = {DecidedByMoves, EqualSteps, UsualCosts},
        // A wall cannot both stop a slide and let it through. It has no height, and a large traveller meets several.
        .conflictsWith = {Rule::Size, Rule::Slide, Rule::Climb},
        .prepare = [](const Puzzle& puzzle) { return PreparedRule(std::make_shared<Breaking>(puzzle)); }};
}

} // namespace gridwright
