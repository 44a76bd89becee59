#pragma once

#include <string_view>

// What people usually mean by a symbol. Each "usual" runs from 0, not at all, to 1, nearly always.

namespace gridwright {

/// Symbols of one kind make one wall together.
enum class WallKind { Hash, Block, Percent, At, Emoji, Line, Cross, Star, One, None };

WallKind wallKindOf(std::string_view symbol);

/// The ASCII character that a symbol is, or is the wide form of; else 0.
char narrowFormOf(std::string_view symbol);

double usualAsWall(std::string_view symbol);
double usualAsFloor(std::string_view symbol);
double usualAsStart(std::string_view symbol);
double usualAsEnd(std::string_view symbol);
double usualAsPair(std::string_view start, std::string_view end);

} // namespace gridwright
