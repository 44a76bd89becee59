#pragma once

#include "io/formats/legend/legend_draft.h"

// What a setup says of a grid's symbols. It comes before all that is inferred.

namespace gridwright {

/// Whether the setup says which role the symbol has.
bool hasGivenRole(const Setup& setup, const std::string& text);

/// Gives each number that the setup names a symbol of its own, where the grid holds it only among its many numbers.
void separateNamedNumbers(Cells& cells, const Setup& setup);

/// The open symbols that an option names: numbers, or runs of symbols, that commas or spaces may part.
std::vector<Cell> symbolsNamedBy(const LegendDraft& draft, const QString& option);

/// Settles the symbols that the setup or its rules name, walls given as an option aside.
std::optional<FormatIssue> settleNamedSymbols(LegendDraft& draft, const Setup& setup,
                                              std::vector<FormatIssue>& warnings);

/// Settles the open symbols that a rule has a use for, such as heights. Call it once the named walls are settled.
void settleSymbolsOfRules(LegendDraft& draft, const Rules& rules);

/// Keeps letters that occur in both cases from being taken for the ends, where letters are keys.
void reserveKeys(LegendDraft& draft, const Setup& setup);

/// Lets a lone S, E or G be an end after all, if it only has a cost or could be a door, and nothing else is that end.
void restoreUsualMarks(LegendDraft& draft, const Setup& setup);

/// Gives the remaining letters their roles, sets costs and colours, and adds the symbols that the grid lacks so far.
void finishNamedSymbols(LegendDraft& draft, const Setup& setup);

} // namespace gridwright
