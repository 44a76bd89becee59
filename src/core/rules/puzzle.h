#pragma once

#include "core/grid/board.h"

#include <bit>
#include <initializer_list>
#include <numbers>

namespace gridwright {

enum class Moves { Four, Eight, RightDown };

/// How many of the two cells beside a diagonal must be open.
enum class Corners { Squeeze = 0, Cut = 1, Keep = 2 };

/// How a route may move and what it pays, apart from what the legend says of each symbol.
struct Rules {
    Moves moves = Moves::Four;
    Corners corners = Corners::Keep;
    double diagonalCost = std::numbers::sqrt2; ///< Times the cost of the cell that it enters.
    bool countsStart = false;
    double turnCost = 0; ///< Of a quarter turn.
    std::optional<Direction> facing;
    int unit = 1; ///< The side of the traveller, whose top left cell the route follows.
    double radius = 0;
    bool radiusIsInMetres = false; ///< Only until a map is read, which turns it into cells.
    bool wraps = false;
    // These two act through the legend, where they give symbols their roles.
    bool lettersAreKeys = false;
    bool hasArrows = false;

    bool operator==(const Rules&) const = default;
};

/// What every job takes. Copying one is cheap, and makes a snapshot.
struct Puzzle {
    Puzzle() = default;
    Puzzle(Board itsBoard, const Rules& itsRules = {}) : board(std::move(itsBoard)), rules(itsRules) {}

    Board board;
    Rules rules;
};

/// A way in which a puzzle can differ from a plain maze, as far as a search must know.
enum class Rule {
    Costs,
    UnevenDiagonals, ///< A diagonal costs anything but one step.
    Diagonals,
    DiagonalCost, ///< Anything but the square root of 2.
    CutCorners,
    Squeeze,
    RightDown,
    Turns,
    Size,
    Visit,
    Keys,
    Portals,
    Arrows,
    Wrap,
    Confined, ///< To some of the floor, to judge an answer.
};

class RuleSet {
public:
    constexpr RuleSet(std::initializer_list<Rule> rules = {})
    {
        for (const Rule rule : rules)
            put(rule);
    }
    static constexpr RuleSet allBut(RuleSet others)
    {
        others.m_bits = ~others.m_bits;
        return others;
    }

    constexpr void put(Rule rule, bool isIn = true) { m_bits |= unsigned{isIn} << static_cast<int>(rule); }
    constexpr bool has(Rule rule) const { return hasAnyOf({rule}); }
    constexpr bool hasAnyOf(RuleSet others) const { return (m_bits & others.m_bits) != 0; }
    constexpr bool isWithin(RuleSet others) const { return (m_bits & ~others.m_bits) == 0; }
    /// There must be one.
    constexpr Rule firstOutside(RuleSet others) const
    {
        return static_cast<Rule>(std::countr_zero(m_bits & ~others.m_bits));
    }

private:
    unsigned m_bits = 0;
};

} // namespace gridwright
