#pragma once

#include <string_view>

// What people usually mean by a symbol. Each usualAs function returns a value from 0 (never) to 1 (nearly always). Only
// the most usual pairs of marks get more than 1.

namespace gridwright {

/// Symbols of the same kind, such as `+`, `-` and `|`, are all walls or all not walls.
enum class WallKind { Hash, Block, Percent, At, Emoji, Line, Cross, Star, One, None };

WallKind wallKindOf(std::string_view symbol);

/// Returns the symbol as an ASCII character, if it is one or is the full-width form of one. Otherwise returns 0.
char narrowFormOf(std::string_view symbol);

/// The levels with which the results of the functions below are compared.
struct Usual {
    static constexpr double possibleWall = 0.5;   ///< `1` and `X` reach this.
    static constexpr double likelyWall = 0.6;     ///< `-1` reaches this. `%`, `@` and `|` are above it.
    static constexpr double certainWall = 0.8;    ///< `#` and solid blocks are above this.
    static constexpr double possibleFloor = 0.3;  ///< `_` and `-` reach this.
    static constexpr double likelyFloor = 0.5;    ///< Spaces and dots are above this.
    static constexpr double possibleMark = 0.3;   ///< Every listed mark is above this.
    static constexpr double likelyStart = 0.7;    ///< `A`, `P` and `@` reach this.
    static constexpr double likelyEnd = 0.8;      ///< `F` and `X` reach this.
    static constexpr double repeatableMark = 0.8; ///< A symbol that occurs several times needs this to be a mark.
    static constexpr double certainMark = 0.95;   ///< `S`, `E` and `G` reach this.
};

double usualAsWall(std::string_view symbol);
double usualAsFloor(std::string_view symbol);
double usualAsStart(std::string_view symbol);
double usualAsEnd(std::string_view symbol);
double usualAsPair(std::string_view start, std::string_view end);
/// Whether the symbol often stands for something to pick up, such as a coin.
bool isUsualItem(std::string_view symbol);

} // namespace gridwright
