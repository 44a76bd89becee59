#pragma once

#include "io/formats/format.h"

namespace gridwright {

/// A board whose symbols get their roles one after another. To settle a symbol is to give it its role. An unsettled
/// symbol counts as floor.
class LegendDraft {
public:
    explicit LegendDraft(const Cells& cells);

    Board board;

    const Tally& tally(Cell cell) const { return m_symbols->tallies()[cell]; }
    /// How often the grid has the symbol, whatever its role.
    std::int64_t count(std::string_view text) const;
    /// The symbol's cell value, if the grid has the symbol and it is unsettled.
    std::optional<Cell> unsettled(std::string_view text) const;
    /// Whether any symbol is a number of several characters.
    bool holdsNumbers() const;
    /// The most common symbol comes first. Equally common ones are in reading order.
    std::vector<Cell> unsettledSymbols() const;

    void settle(Cell cell, Role role);
    /// Makes this the symbol that the role is drawn with, and adds it to the legend if necessary. Returns false if it
    /// already has another role, or if the legend is full.
    bool prefer(std::string_view text, Role role);
    /// The cells that hold a symbol with the role.
    std::vector<Position> cellsOf(Role role) const;

private:
    const SymbolTable* m_symbols;
    std::vector<bool> m_isUnsettled;
};

} // namespace gridwright
