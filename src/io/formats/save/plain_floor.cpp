#include "io/formats/save/plain_floor.h"

#include "core/grid/grid_limits.h"
#include "io/formats/characters.h"
#include "io/formats/legend/usual_symbols.h"

#include <bitset>

namespace gridwright {

namespace {

/// The symbols that occur in the grid, other than the start, the end and an earlier route.
std::vector<Cell> lastingSymbols(const Board& board)
{
    const SymbolCounts counts = countSymbols(board.grid);
    std::vector<Cell> symbols;
    for (int index = 0; index < board.legend.size(); ++index) {
        const auto cell = static_cast<Cell>(index);
        const Role role = board.legend.role(cell);
        if (counts[cell] > 0 && role != Role::Start && role != Role::End && role != Role::Route)
            symbols.push_back(cell);
    }
    return symbols;
}

} // namespace

std::optional<Cell> plainFloorOf(const Board& board)
{
    const Legend& legend = board.legend;
    std::vector<Cell> floors = lastingSymbols(board);
    std::erase_if(floors, [&legend](Cell cell) { return legend.role(cell) != Role::Floor; });
    if (floors.size() == 1)
        return legend[floors.front()].text == anyCost ? std::nullopt : std::optional(floors.front());

    const auto usualness = [&legend](Cell cell) {
        return legend[cell].cost == 1 ? usualAsFloor(legend[cell].text) : 0;
    };
    if (const std::optional<Cell> preferred = legend.preferred(Role::Floor); preferred && usualness(*preferred) > 0)
        return preferred;
    const auto mostUsual = std::ranges::max_element(floors, {}, usualness);
    if (mostUsual == floors.end() || usualness(*mostUsual) == 0)
        return std::nullopt;
    return *mostUsual;
}

QStringList symbolsHiddenBy(const Board& drawn, const Board& board)
{
    // With a background and one other symbol, as on a board of hashes, it is clear what was under the result.
    const std::vector<Cell> symbols = lastingSymbols(board);
    const auto isObstacle = [&board](Cell cell) { return isBlocking(board.legend.role(cell)); };
    if (symbols.size() == 2 && std::ranges::all_of(symbols, isObstacle))
        return {};

    std::vector<std::bitset<limits::symbols>> becomes(board.legend.size());
    for (int row = 0; row < board.grid.rows(); ++row) {
        const std::span<const Cell> before = board.grid.row(row);
        const std::span<const Cell> after = drawn.grid.row(row);
        for (std::size_t column = 0; column < before.size(); ++column)
            becomes[before[column]][after[column]] = true;
    }

    const std::optional<Cell> plainFloor = plainFloorOf(board);
    QStringList hidden;
    for (int index = 0; index < board.legend.size(); ++index) {
        const Symbol& symbol = board.legend.symbols()[index];
        if (const std::optional<Cell> same = drawn.legend.find(symbol.text))
            becomes[index][*same] = false;
        if (becomes[index].any() && index != plainFloor && symbol.role != Role::Route)
            hidden << toQString(symbol.text);
    }
    return hidden;
}

} // namespace gridwright
