#include "core/analysis/marking.h"

#include "core/grid/drawing.h"

namespace gridwright {

bool isDoubleWidth(std::string_view symbol)
{
    // UTF-8 sorts as its code points do.
    constexpr std::pair<std::string_view, std::string_view> ranges[] = {
        {"⚪", "⚬"},           {"⬛", "⬝"},           {"\u2E80", "\uA4D0"},        {"\uAC00", "\uD7A4"},
        {"\uF900", "\uFB00"}, {"\uFF01", "\uFF61"}, {"\U0001F300", "\U0001FB00"}};
    return std::ranges::any_of(ranges,
                               [symbol](const auto& range) { return symbol >= range.first && symbol < range.second; });
}

void clearRoute(Board& board)
{
    if (!board.legend.preferred(Role::Route))
        return;
    const Cell floor = board.legend.add(floorSymbol(board)).value_or(0);
    const std::array<bool, 256> isRoute = board.legend.tableOf(Role::Route);
    const auto isOnRoute = [&](Cell cell) { return isRoute[cell]; };
    for (int row = 0; row < board.grid.rows(); ++row) {
        if (const auto seen = board.grid.row(row); std::any_of(seen.begin(), seen.end(), isOnRoute)) {
            const std::span<Cell> cells = board.grid.writableRow(row);
            std::replace_if(cells.begin(), cells.end(), isOnRoute, floor);
        }
    }
}

Expected<Cell, JobError> routeCell(Legend& legend, const std::string& mark)
{
    const auto isFree = [&](std::string_view text) {
        const std::optional<Cell> known = legend.find(text);
        return !known || legend.role(*known) == Role::Route;
    };
    const std::optional<Cell> floor = legend.preferred(Role::Floor);
    const auto& symbols = floor && isDoubleWidth(legend[*floor].text) ? wideRouteSymbols : routeSymbols;
    const auto* usual = std::find_if(symbols.begin(), symbols.end() - 1, isFree);
    const std::string text = mark.empty() ? std::string(*usual) : mark;
    const std::optional<Cell> cell = legend.add({text, Role::Route});
    if (!cell)
        return JobError{JobError::Kind::TooManySymbols};
    const Role role = legend.role(*cell);
    if (role != Role::Route && (role != Role::Floor || cell == legend.preferred(Role::Floor)))
        return JobError{JobError::Kind::MarkInUse, {}, text};
    return *cell;
}

Expected<Board, JobError> withRoute(Board board, const Route& route, const std::string& mark)
{
    clearRoute(board);
    const auto cell = routeCell(board.legend, mark);
    if (!cell)
        return cell.error();
    if (board.legend[*cell].isFlooded())
        board.legend.setColour(*cell, std::nullopt);
    std::vector<Cell*> rows(board.grid.rows());
    const auto draw = [&](Position at) {
        Cell*& row = rows[at.row];
        if (!row)
            row = board.grid.writableRow(at.row).data();
        row[at.column] = *cell;
    };
    const auto drawUnlessMarked = [&](Position at) {
        if (!keepsItsSymbol(board.roleAt(at)))
            draw(at);
    };
    if (!route.landings.empty() || std::ranges::any_of(board.legend.symbols(), keepsSymbolOnRoute, &Symbol::role)) {
        route.forEachCell(drawUnlessMarked);
        return board;
    }
    // Only the route's first and last cell can hold a mark. Writing the others without reading them is much quicker.
    Position at = route.start;
    drawUnlessMarked(at);
    for (std::size_t index = 0; index + 1 < route.moves.size(); ++index) {
        at = at + offsetOf(route.moves[index]);
        draw(at);
    }
    if (!route.moves.empty())
        drawUnlessMarked(at + offsetOf(route.moves.back()));
    return board;
}

} // namespace gridwright
