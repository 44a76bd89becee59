#pragma once

#include "core/rules/puzzle.h"

// The roles that the rules for keys and arrows give to letters and signs.

namespace gridwright {

/// The letter in the other case, if the text is one letter that has two.
std::optional<std::string> otherCaseOf(const std::string& text);

/// The direction in which a cell must be left, if the text is an arrow.
std::optional<Direction> exitOf(std::string_view text);

/// Gives the symbol its role under the rules, if it has one. The preferred floor, the walls and the ends never become
/// keys or doors.
void giveRuleRole(Legend& legend, Cell cell, const Rules& rules);

/// Where letters are keys and doors, a letter stays the plain floor only if the legend has no usual floor symbol and
/// does not have that letter in the other case. Otherwise this makes another symbol the plain floor.
void preferFloorThatIsNoLetter(Legend& legend);

/// Changes the symbols' roles after a rule was switched on or off.
void followRules(Legend& legend, const Rules& before, const Rules& after);

/// Sets a role that the user chose. A door is opened by its letter in the other case, or else by a key that has no door
/// yet.
void chooseRole(Legend& legend, Cell cell, Role role);

} // namespace gridwright
