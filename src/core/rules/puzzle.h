#pragma once

#include "core/grid/board.h"

#include <map>
#include <numbers>

namespace gridwright {

enum class Moves { Four, Eight, RightDown, Hex, Diamonds };

/// Whether every second row or column is shifted by half a cell.
constexpr bool areStaggered(Moves moves)
{
    return moves == Moves::Hex || moves == Moves::Diamonds;
}

/// How many of the two cells beside a diagonal must be open.
enum class Corners { Squeeze = 0, Cut = 1, Keep = 2 };

/// How a route may move and what it pays, apart from what the legend says of each symbol.
struct Rules {
    Moves moves = Moves::Four;
    Corners corners = Corners::Keep;
    double diagonalCost = std::numbers::sqrt2; ///< Times the cost of the cell that it enters.
    Stagger stagger = Stagger::OddRows;        ///< For hexagons and diamonds.
    int floors = 1;                            ///< The grid's rows are this many equal floors.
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
    /// The values of the options that have no field above, by the options' names. An option that is off has no entry.
    std::map<std::string, double, std::less<>> others;

    /// The entry of `others` for an option. The value of a choice is its index, and that of a switch is 1.
    std::optional<double> valueOf(std::string_view option) const
    {
        const auto found = others.find(option);
        return found == others.end() ? std::nullopt : std::optional(found->second);
    }
    bool operator==(const Rules&) const = default;
};

/// What the rules remember about a traveller, apart from its heading and its keys. See MoveRule.
using RuleMemory = std::uint16_t;

/// What every job takes. Copying one is cheap, and makes a snapshot.
struct Puzzle {
    Puzzle() = default;
    Puzzle(Board itsBoard, Rules itsRules = {}) : board(std::move(itsBoard)), rules(std::move(itsRules)) {}

    Board board;
    Rules rules;
    /// Set if the start is the middle of a longer route. It holds what the rules remember of the part before.
    std::optional<RuleMemory> resumedMemory;
};

} // namespace gridwright
