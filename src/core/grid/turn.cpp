#include "core/grid/turn.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gridwright {

Shape Turn::of(const Shape& shape, GridSize size) const
{
    Shape turned;
    for (const Span& span : shape) {
        const Shape part = filledShape(
            Area::spanning(of({span.row, span.column}, size), of({span.row, span.column + span.length - 1}, size)));
        turned.insert(turned.end(), part.begin(), part.end());
    }
    return united(std::move(turned));
}

Symbol Turn::of(const Symbol& symbol, const Legend& legend) const
{
    const Direction exit = *std::ranges::find(straightDirections, ofStep(offsetOf(symbol.exit)), offsetOf);
    if (symbol.role != Role::Arrow || exit == symbol.exit)
        return symbol;
    for (const Symbol& known : legend.symbols()) {
        if (known.role == Role::Arrow && known.exit == exit)
            return known;
    }
    Symbol arrow = symbol;
    arrow.text = "^>v<"[static_cast<int>(exit)];
    arrow.exit = exit;
    return arrow;
}

MapPlacement Turn::of(const MapPlacement& placement, GridSize size) const
{
    const bool transposes = m_down.row == 0;
    ImageLines lines = placement.lines();
    if (m_down.row + m_down.column < 0)
        std::ranges::reverse(lines.ofRows);
    if (m_right.row + m_right.column < 0)
        std::ranges::reverse(lines.ofColumns);
    if (transposes) {
        std::swap(lines.ofRows, lines.ofColumns);
        lines.isTransposed = !lines.isTransposed;
    }

    std::optional<MapScale> scale = placement.scale();
    const bool mirrors = m_down.row * m_right.column != m_down.column * m_right.row + 1;
    if (scale && !mirrors) {
        // The new origin is the corner that the turn takes to the bottom left.
        const bool isRight = m_right.row - m_right.column > 0;
        const bool isBottom = m_down.row - m_down.column > 0;
        scale->origin = scale->worldOfPoint({isRight ? size.width : 0.0, isBottom ? size.height : 0.0}, size);
        scale->yaw = std::remainder(scale->yaw + std::atan2(m_right.row, m_right.column), 2 * std::numbers::pi);
    }
    return {scale, std::move(lines)};
}

Board Turn::of(const Board& board) const
{
    if (*this == Turn())
        return board;
    const GridSize size = board.grid.size();
    Board turned{Grid::uninitialised(of(size)), board.legend, board.ends, board.tiling};
    std::array<Cell, 256> translated{};
    for (int index = 0; index < board.legend.size(); ++index) {
        const auto cell = static_cast<Cell>(index);
        translated[cell] = turned.legend.add(of(board.legend[cell], board.legend)).value_or(cell);
    }

    std::vector<Cell*> rows(turned.grid.rows());
    for (int row = 0; row < turned.grid.rows(); ++row)
        rows[row] = turned.grid.writableRow(row).data();
    // Work in strips, so that a quarter turn writes to only a few rows at a time.
    constexpr int strip = 64;
    for (int left = 0; left < size.width; left += strip) {
        for (int row = 0; row < size.height; ++row) {
            Position to = of({row, left}, size);
            for (const Cell cell : board.grid.row(row).subspan(left, std::min(strip, size.width - left))) {
                rows[to.row][to.column] = translated[cell];
                to = to + m_right;
            }
        }
    }

    if (!board.numbers.isEmpty())
        turned.numbers = NumberPlane(of(size));
    for (Position at; at.row < board.numbers.size().height; ++at.row) {
        for (at.column = 0; at.column < size.width; ++at.column)
            turned.numbers.set(of(at, size), board.numbers.at(at));
    }
    if (!board.placement.isEmpty())
        turned.placement = of(board.placement, size);
    for (EndSet* set : {&turned.ends.start, &turned.ends.end}) {
        for (Position& at : set->cells)
            at = of(at, size);
        std::sort(set->cells.begin(), set->cells.end());
    }
    return turned;
}

} // namespace gridwright
