#pragma once

#include "core/base/control.h"
#include "core/grid/edit.h"

namespace gridwright {

/// For each cell value, how much of the wall's colour it has: 0 for plain floor, 255 for a wall.
using Shades = std::array<std::uint8_t, 256>;
Shades shadesOf(const Legend& legend);

/// Holds reduced copies of a board, like the levels of a mipmap. With them, a view that is zoomed far out keeps thin
/// lines visible, and its cost depends only on the pixels on screen. It is cheap to copy.
class Overview {
public:
    /// Blocks of 2x2 cells are quick enough to read from the grid itself.
    static constexpr int finestShift = 2;

    Overview() = default;
    explicit Overview(const Board& board, const Control& control = {});

    /// Updates the copies after `change`, or its inverse, was applied to the board.
    void follow(const Board& board, const Edit& change, const Control& control = {});

    /// Returns the shift of the coarsest level. It is less than finestShift if there are no levels.
    int coarsestShift() const { return finestShift + static_cast<int>(m_levels.size()) - 1; }
    /// Returns the mean shade, rounded up, of each square block of 1 << `shift` cells a side.
    const Grid& level(int shift) const { return m_levels[shift - finestShift]; }

private:
    void refresh(const Grid& grid, Area cells, const Control& control);

    Shades m_shades{};
    std::vector<Grid> m_levels;
};

} // namespace gridwright
