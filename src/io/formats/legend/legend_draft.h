#pragma once

#include "io/formats/format.h"

namespace gridwright {

/// A board whose symbols get their roles one after another. A symbol that has none yet is open, and counts as floor.
class LegendDraft {
public:
    explicit LegendDraft(const Cells& cells);

    Board board;

    const Tally& tally(Cell cell) const { return m_symbols->tallies()[cell]; }
    /// How often the grid has the symbol, whatever its role.
    std::int64_t count(std::string_view text) const;
    /// The symbol's cell value, if the grid has it and it is open.
    std::optional<Cell> unsettled(std::string_view text) const;
    /// Whether any symbol is a number of several characters.
    bool holdsNumbers() const;
    /// The commonest first, and otherwise in reading order.
    std::vector<Cell> unsettledSymbols() const;

    void settle(Cell cell, Role role);
    /// Makes the symbol the one that the role is drawn with, adding it if need be, unless it has another role.
    bool prefer(std::string_view text, Role role);
    /// The cells that hold a symbol with the role.
    std::vector<Position> cellsOf(Role role) const;

private:
    const SymbolTable* m_symbols;
    std::vector<bool> m_isUnsettled;
};

} // namespace gridwright
