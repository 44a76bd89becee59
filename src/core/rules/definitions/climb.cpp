// Cells are heights. A step may rise by a limited amount, and fall by any.

#include "core/rules/move_rule.h"
#include "core/rules/rule_table.h"

#include <cmath>

namespace gridwright {

namespace {

constexpr std::string_view climbOption = "climb";

bool isHeightLetter(std::string_view text)
{
    return text.size() == 1 && text[0] >= 'a' && text[0] <= 'z';
}

bool isHeightNumber(std::string_view text)
{
    return numberOf(text) || text == anyCost || text == anyNegative;
}

std::optional<Role> roleAmongHeights(std::string_view text)
{
    if (isHeightLetter(text) || isHeightNumber(text))
        return Role::Floor;
    if (text == "S" || text == "E")
        return text == "S" ? Role::Start : Role::End;
    return std::nullopt;
}

/// puzzleAfter() puts a space before the symbol of an item that was passed.
std::string_view heightTextOf(const Symbol& symbol)
{
    const std::string_view text = symbol.text;
    return text.size() > 1 && text[0] == ' ' ? text.substr(1) : text;
}

/// The heights of a grid are all letters, or all numbers.
struct HeightScale {
    bool hasLetters = false;
    double lowest = 0;
    double highest = 9;

    /// A start without a height of its own is as low as the scale goes, and such an end is as high.
    std::optional<double> heightOf(const Symbol& symbol) const
    {
        const std::string_view text = heightTextOf(symbol);
        if (hasLetters && isHeightLetter(text))
            return text[0] - 'a';
        if (!hasLetters && isHeightNumber(text))
            return numberOf(text).value_or(0);
        if (text == "S" || (symbol.role == Role::Start && text != "E"))
            return lowest;
        if (text == "E" || symbol.role == Role::End)
            return highest;
        return std::nullopt;
    }
};

/// The kind of height that most of the floor has decides.
HeightScale scaleOf(const Board& board, const SymbolCounts& counts)
{
    HeightScale numbers{.highest = std::max(9.0, board.numbers.greatest())};
    std::int64_t lettersAhead = 0;
    for (int cell = 0; cell < board.legend.size(); ++cell) {
        const Symbol& symbol = board.legend.symbols()[cell];
        const std::string_view text = heightTextOf(symbol);
        if (counts[cell] == 0 || isBlocking(symbol.role))
            continue;
        if (isHeightLetter(text))
            lettersAhead += counts[cell];
        if (isHeightNumber(text))
            lettersAhead -= counts[cell];
        numbers.lowest = std::min(numbers.lowest, numberOf(text).value_or(0));
        numbers.highest = std::max(numbers.highest, numberOf(text).value_or(0));
    }
    return lettersAhead > 0 ? HeightScale{.hasLetters = true, .highest = 'z' - 'a'} : numbers;
}

class Climbing : public MoveRule {
public:
    Climbing(const Puzzle& puzzle, const std::array<double, 256>& heights)
        : m_board(puzzle.board), m_heights(heights), m_mostRise(puzzle.rules.valueOf(climbOption).value_or(0))
    {
        for (int from = 0; from < m_board.legend.size(); ++from) {
            for (int to = 0; to < m_board.legend.size(); ++to)
                m_steps[from][to] = canClimb(heights[from], heights[to]);
        }
    }

    bool allows(const Movement& /*movement*/, Step& step) const override
    {
        return canClimb(heightAt(step.from.at), heightAt(step.to.at));
    }

    const StepTable* stepTable() const override { return m_board.numbers.isEmpty() ? &m_steps : nullptr; }

private:
    bool canClimb(double from, double to) const
    {
        // In binary, 2.2 less 1.2 is a little more than 1.
        constexpr double rounding = 1e-9;
        return to - from <= m_mostRise + rounding;
    }

    double heightAt(Position at) const
    {
        const Cell cell = m_board.grid.at(at);
        const bool hasOwnNumber = !m_board.numbers.isEmpty() && m_board.legend[cell].standsForNumbers();
        return hasOwnNumber ? m_board.numbers.at(at) : m_heights[cell];
    }

    Board m_board;
    std::array<double, 256> m_heights;
    double m_mostRise;
    StepTable m_steps{};
};

JobError noHeightError(const Board& board, Cell cell)
{
    Position at;
    while (std::ranges::count(board.grid.row(at.row), cell) == 0)
        ++at.row;
    while (board.grid.at(at) != cell)
        ++at.column;
    return {.kind = JobError::Kind::UnsuitableCell, .at = {at}, .name = board.textAt(at), .rule = Rule::Climb};
}

PreparedRule prepareClimbing(const Puzzle& puzzle)
{
    const Board& board = puzzle.board;
    const SymbolCounts counts = countSymbols(board.grid);
    const HeightScale scale = scaleOf(board, counts);
    std::array<double, 256> heights{};
    for (int cell = 0; cell < board.legend.size(); ++cell) {
        const Symbol& symbol = board.legend.symbols()[cell];
        const std::optional<double> height = scale.heightOf(symbol);
        if (!height && counts[cell] > 0 && !isBlocking(symbol.role))
            return noHeightError(board, static_cast<Cell>(cell));
        heights[cell] = height.value_or(0);
    }
    // The same digits cannot be both heights and costs.
    if (board.legend.numbersAreCosts() && board.numbers.isEmpty() && !scale.hasLetters)
        return JobError{.kind = JobError::Kind::RulesConflict, .rule = Rule::Climb, .otherRule = Rule::Costs};
    return {std::make_shared<Climbing>(puzzle, heights)};
}

} // namespace

RuleDefinition climbRule()
{
    using enum Property;
    constexpr int highestClimb = 1'000'000;
    return {.options = {{.name = climbOption,
                         .kind = RuleOption::Kind::WholeNumber,
                         .help = "Cells are heights, as numbers or the letters a to z; a step rises by at most N",
                         .most = highestClimb}},
            .properties = {DecidedByMoves, EqualSteps, UsualCosts, Memoryless},
            .conflictsWith = {Rule::Keys, Rule::Arrows},
            .roleOfSymbol = roleAmongHeights,
            .readsLetters = true,
            .readsNumbers = true,
            .prepare = prepareClimbing,
            .lift = [](Puzzle& puzzle) { puzzle.rules.others.erase(std::string(climbOption)); }};
}

} // namespace gridwright
