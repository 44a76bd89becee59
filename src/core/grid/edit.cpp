#include "core/grid/edit.h"

namespace gridwright {

namespace {

void appendToRuns(std::vector<CellRun>& runs, Position at, Cell cell)
{
    if (!runs.empty()) {
        CellRun& last = runs.back();
        if (last.cell == cell && last.span.row == at.row && last.span.column + last.span.length == at.column) {
            ++last.span.length;
            return;
        }
    }
    runs.push_back({{at.row, at.column, 1}, cell});
}

/// Returns nothing if the runs would take more memory than the rows that they describe.
std::optional<std::vector<CellRun>> runsBetween(const Grid& before, const Grid& after)
{
    constexpr std::size_t runsAlwaysAllowed = 1 << 16;
    std::vector<CellRun> runs;
    std::size_t changedRowBytes = 0;
    for (int row = 0; row < after.rows(); ++row) {
        if (after.hasSameRow(before, row))
            continue;
        const std::span<const Cell> oldCells = before.row(row);
        const std::span<const Cell> newCells = after.row(row);
        for (int column = 0; column < after.columns(); ++column) {
            if (oldCells[column] != newCells[column])
                appendToRuns(runs, {row, column}, newCells[column]);
        }
        changedRowBytes += newCells.size();
        if (runs.size() > runsAlwaysAllowed && runs.size() * sizeof(CellRun) > changedRowBytes)
            return std::nullopt;
    }
    return runs;
}

/// Returns nothing if the sizes differ, or if the changes would take more memory than the plane.
std::optional<std::vector<NumberChange>> changesBetween(const NumberPlane& before, const NumberPlane& after)
{
    const GridSize size = after.size();
    if (before.size() != size)
        return std::nullopt;
    std::vector<NumberChange> changes;
    for (Position at; at.row < size.height; ++at.row) {
        if (after.hasSameRow(before, at.row))
            continue;
        for (at.column = 0; at.column < size.width; ++at.column) {
            if (before.at(at) != after.at(at))
                changes.push_back({at, after.at(at)});
        }
        if (std::ssize(changes) > size.cells() / 2)
            return std::nullopt;
    }
    return changes;
}

template <typename Value>
void exchangeIfChanged(Value& value, const std::optional<Value>& wanted, std::optional<Value>& earlier)
{
    if (wanted && !(*wanted == value))
        earlier = std::exchange(value, *wanted);
}

} // namespace

Edit applyEdit(Board& board, const Edit& edit)
{
    Edit inverse;
    exchangeIfChanged(board.grid, edit.grid, inverse.grid);
    exchangeIfChanged(board.legend, edit.legend, inverse.legend);
    exchangeIfChanged(board.ends, edit.ends, inverse.ends);
    exchangeIfChanged(board.tiling, edit.tiling, inverse.tiling);
    exchangeIfChanged(board.numbers, edit.numbers, inverse.numbers);
    exchangeIfChanged(board.placement, edit.placement, inverse.placement);
    for (const auto& [at, number] : edit.numberChanges) {
        inverse.numberChanges.push_back({at, board.numbers.at(at)});
        board.numbers.set(at, number);
    }
    for (const auto& [span, cell] : edit.runs) {
        const std::span<Cell> cells = board.grid.writableRow(span.row);
        for (int column = span.column; column < span.column + span.length; ++column) {
            if (cells[column] != cell)
                appendToRuns(inverse.runs, {span.row, column}, std::exchange(cells[column], cell));
        }
    }
    return inverse;
}

Edit editBetween(const Board& before, const Board& after)
{
    Edit edit;
    auto runs = before.grid.size() == after.grid.size() ? runsBetween(before.grid, after.grid) : std::nullopt;
    if (runs)
        edit.runs = std::move(*runs);
    else
        edit.grid = after.grid;
    if (before.legend != after.legend)
        edit.legend = after.legend;
    if (before.ends != after.ends)
        edit.ends = after.ends;
    if (before.tiling != after.tiling)
        edit.tiling = after.tiling;
    if (before.placement != after.placement)
        edit.placement = after.placement;
    if (auto changes = changesBetween(before.numbers, after.numbers))
        edit.numberChanges = std::move(*changes);
    else
        edit.numbers = after.numbers;
    return edit;
}

} // namespace gridwright
