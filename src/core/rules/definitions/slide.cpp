// Ice. A move goes on in its direction until the next step is not allowed.
//
// A route still lists every cell. Between two cells, the rule remembers the direction in which the traveller slides,
// and allows no other. So every search and every check can treat a slide as a row of ordinary steps.

#include "core/rules/move_rule.h"
#include "core/rules/rule_table.h"

namespace gridwright {

namespace {

constexpr std::string_view slideOption = "slide";
constexpr std::string_view fewestSlidesOption = "fewest-slides";
constexpr int endCatches = 1; ///< The index of the choice "catch".

class Sliding : public MoveRule {
public:
    explicit Sliding(const Puzzle& puzzle)
        : m_directions(puzzle.rules.moves == Moves::Eight ? 8 : 4),
          m_countsSlides(puzzle.rules.valueOf(fewestSlidesOption).has_value())
    {
        // Among items, an end that was only guessed is no end.
        const Board& board = puzzle.board;
        const bool hasEnds = !board.ends.end.isGuessed() || !rulesOf(puzzle).has(Rule::Visit);
        if (puzzle.rules.valueOf(slideOption) == endCatches && hasEnds)
            m_catching = board.ends.end;
    }

    bool allows(const Movement& movement, Step& step) const override
    {
        const bool wasAtRest = step.memory == atRest;
        const int slidingOn = 1 + static_cast<int>(step.direction);
        if (!wasAtRest && step.memory != slidingOn)
            return false;
        if (m_countsSlides)
            step.cost = wasAtRest ? 1 : 0;
        const bool goesOn = step.direction != Direction::Portal && !m_catching.contains(step.to.at) &&
                            movement.tryMoveIgnoring(this, step.to, step.direction).refusal == Refusal::None;
        step.memory = goesOn ? slidingOn : atRest;
        return true;
    }

    int memoryValues() const override { return 1 + m_directions; }
    bool mayStop(int memory) const override { return memory == atRest; }

    std::vector<Fact> factsOf(const Movement& movement, const Route& route) const override
    {
        std::int64_t slides = 0;
        State state = movement.startAt(route.start);
        for (const Direction direction : route.moves) {
            slides += movement.mayStop(state) ? 1 : 0;
            state = movement.tryMove(state, direction).to;
        }
        return {{"slides", slides}};
    }

private:
    /// Any other memory is 1 more than the Direction of the slide.
    static constexpr int atRest = 0;

    int m_directions;
    bool m_countsSlides;
    EndSet m_catching;
};

} // namespace

RuleDefinition slideRule()
{
    using enum Property;
    return {.options = {{.name = slideOption,
                         .kind = RuleOption::Kind::Choice,
                         .help = "A move goes on until it is blocked; the traveller must rest on the end, or the end "
                                 "catches it",
                         .choices = {{"rest"}, {"catch"}}}},
            .properties = {DecidedByMoves, EqualSteps, UsualCosts},
            .prepare = [](const Puzzle& puzzle) { return PreparedRule(std::make_shared<Sliding>(puzzle)); },
            .lift =
                [](Puzzle& puzzle) {
                    puzzle.rules.others.erase(std::string(slideOption));
                    puzzle.rules.others.erase(std::string(fewestSlidesOption));
                }};
}

/// A slide costs 1, whatever its length. Sliding::allows() sets that cost.
RuleDefinition fewestSlidesRule()
{
    return {.options = {{.name = fewestSlidesOption,
                         .help = "With --slide, the best route is the one with the fewest slides",
                         .hasEffect = [](const Rules& rules) { return rules.valueOf(slideOption).has_value(); },
                         .needs = "--slide"}},
            .properties = {Property::DecidedByMoves},
            .conflictsWith = {Rule::Costs, Rule::DiagonalCost, Rule::Turns, Rule::StartCost},
            .needs = {Rule::Slide}};
}

} // namespace gridwright
