#pragma once

#include "core/rules/puzzle.h"

// The roles that the rules for keys and arrows give to letters and signs.

namespace gridwright {

/// The letter in the other case, if the text is one letter that has two.
std::optional<std::string> otherCaseOf(const std::string& text);

/// The way out of a cell, if the text is an arrow.
std::optional<Direction> exitOf(std::string_view text);

/// Gives the symbol its role under the rules, if it has one. The floor itself, walls and ends are no keys or doors.
void giveRuleRole(Legend& legend, Cell cell, const Rules& rules);

/// Where letters are keys and doors, a letter stays the plain floor only if the legend has no usual floor symbol and
/// does not have that letter in the other case. Otherwise this makes another symbol the plain floor.
void preferFloorThatIsNoLetter(Legend& legend);

/// Changes the symbols' roles after a rule was switched on or off.
void followRules(Legend& legend, const Rules& before, const Rules& after);

/// For a role that the user chose: a door takes its letter in lower case, or else a key that opens nothing yet.
void chooseRole(Legend& legend, Cell cell, Role role);

} // namespace gridwright
