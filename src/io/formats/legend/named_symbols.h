#pragma once

#include "io/formats/legend/legend_draft.h"

// Applies what a setup says about a grid's symbols. That has priority over everything that is inferred.

namespace gridwright {

/// Whether the setup says which role the symbol has.
bool hasGivenRole(const Setup& setup, const std::string& text);

/// In a grid with a NumberPlane, many numbers share one symbol. This gives -1 and each number that the setup names a
/// symbol of its own, so that it can have a role.
void separateNamedNumbers(Cells& cells, const Setup& setup);

/// Returns the unsettled symbols that an option names. The option is a list of numbers or of symbols, with or without
/// commas or spaces between them.
std::vector<Cell> symbolsNamedBy(const LegendDraft& draft, const QString& option);

/// Settles the symbols that the setup or its rules name, except those in Setup::walls.
std::optional<FormatIssue> settleNamedSymbols(LegendDraft& draft, const Setup& setup,
                                              std::vector<FormatIssue>& warnings);

/// Settles the open symbols that a rule has a use for, such as heights. Call it once the named walls are settled.
void settleSymbolsOfRules(LegendDraft& draft, const Rules& rules);

/// If letters are keys, settles the letters that occur in both cases, so that they are not taken for the ends.
void reserveKeys(LegendDraft& draft, const Setup& setup);

/// A single S, E or G may have been settled as floor because it has a cost or could be a door. This makes it the start
/// or the end again, if no other symbol can be that.
void restoreUsualMarks(LegendDraft& draft, const Setup& setup);

/// Gives the remaining letters their roles, sets costs and colours, and adds the symbols that the grid lacks so far.
void finishNamedSymbols(LegendDraft& draft, const Setup& setup);

} // namespace gridwright
