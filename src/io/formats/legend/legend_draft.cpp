#include "io/formats/legend/legend_draft.h"

namespace gridwright {

LegendDraft::LegendDraft(const Cells& cells)
    : board{.grid = cells.grid, .tiling = cells.tiling, .numbers = cells.numbers}, m_symbols(&cells.symbols)
{
    for (const Tally& symbol : m_symbols->tallies()) {
        board.legend.add({symbol.text, symbol.text == missingText ? Role::Missing : Role::Floor});
        m_isUnsettled.push_back(symbol.text != missingText && symbol.count > 0);
    }
}

std::int64_t LegendDraft::count(std::string_view text) const
{
    const std::optional<Cell> cell = m_symbols->find(text);
    return cell ? tally(*cell).count : 0;
}

std::optional<Cell> LegendDraft::unsettled(std::string_view text) const
{
    const std::optional<Cell> cell = m_symbols->find(text);
    return cell && m_isUnsettled[*cell] ? cell : std::nullopt;
}

bool LegendDraft::holdsNumbers() const
{
    return !board.numbers.isEmpty() || std::ranges::any_of(m_symbols->tallies(), [](const Tally& symbol) {
        return symbol.text.size() > 1 && numberOf(symbol.text);
    });
}

std::vector<Cell> LegendDraft::unsettledSymbols() const
{
    std::vector<Cell> cells;
    for (std::size_t cell = 0; cell < m_isUnsettled.size(); ++cell) {
        if (m_isUnsettled[cell])
            cells.push_back(static_cast<Cell>(cell));
    }
    std::stable_sort(cells.begin(), cells.end(), [this](Cell a, Cell b) { return tally(a).count > tally(b).count; });
    return cells;
}

void LegendDraft::settle(Cell cell, Role role)
{
    board.legend.setRole(cell, role);
    if (cell < m_isUnsettled.size())
        m_isUnsettled[cell] = false;
}

bool LegendDraft::prefer(std::string_view text, Role role)
{
    const std::optional<Cell> cell = board.legend.add({std::string(text), role});
    if (!cell || (board.legend.role(*cell) != role && count(text) > 0 && !unsettled(text)))
        return false;
    settle(*cell, role);
    board.legend.prefer(*cell);
    return true;
}

std::vector<Position> LegendDraft::cellsOf(Role role) const
{
    std::vector<Position> cells;
    for (std::size_t index = 0; index < m_isUnsettled.size(); ++index) {
        const auto cell = static_cast<Cell>(index);
        if (board.legend.role(cell) != role || tally(cell).count == 0)
            continue;
        if (tally(cell).count > 1)
            return cellsWithRole(board.grid, board.legend, role);
        cells.push_back(tally(cell).first);
    }
    std::sort(cells.begin(), cells.end());
    return cells;
}

} // namespace gridwright
