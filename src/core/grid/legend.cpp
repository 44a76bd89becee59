#include "core/grid/legend.h"

#include "core/grid/grid_limits.h"

namespace gridwright {

std::optional<Cell> Legend::find(std::string_view text) const
{
    for (int cell = 0; cell < size(); ++cell) {
        if (m_symbols[cell].text == text)
            return static_cast<Cell>(cell);
    }
    return std::nullopt;
}

std::optional<Cell> Legend::add(const Symbol& symbol)
{
    if (const std::optional<Cell> known = find(symbol.text))
        return known;
    if (size() == limits::symbols)
        return std::nullopt;
    m_symbols.push_back(symbol);
    return static_cast<Cell>(size() - 1);
}

std::optional<Cell> Legend::preferred(Role role) const
{
    for (const Cell cell : m_preferred) {
        if (m_symbols[cell].role == role)
            return cell;
    }
    for (int cell = 0; cell < size(); ++cell) {
        if (m_symbols[cell].role == role)
            return static_cast<Cell>(cell);
    }
    return std::nullopt;
}

void Legend::setMeaning(Cell cell, Symbol meaning)
{
    meaning.text = m_symbols[cell].text;
    m_symbols[cell] = std::move(meaning);
}

std::optional<Cell> Legend::keyOf(Cell door) const
{
    const std::optional<Cell> key = find(m_symbols[door].key);
    return key && (role(*key) == Role::Key || role(*key) == Role::Item) ? key : std::nullopt;
}

void Legend::prefer(Cell cell)
{
    std::erase(m_preferred, cell);
    m_preferred.insert(m_preferred.begin(), cell);
}

bool Legend::hasCosts() const
{
    return std::any_of(m_symbols.begin(), m_symbols.end(), [](const Symbol& symbol) {
        return !isBlocking(symbol.role) && (symbol.cost != 1 || symbol.text == anyCost);
    });
}

std::array<bool, 256> Legend::tableOf(Role role) const
{
    std::array<bool, 256> table{};
    for (int cell = 0; cell < size(); ++cell)
        table[cell] = m_symbols[cell].role == role;
    return table;
}

std::array<bool, 256> Legend::blockingTable() const
{
    std::array<bool, 256> table{};
    for (int cell = 0; cell < size(); ++cell)
        table[cell] = isBlocking(m_symbols[cell].role);
    return table;
}

} // namespace gridwright
