#pragma once

#include "core/base/control.h"
#include "core/grid/edit.h"

namespace gridwright {

/// For each cell value, how much of the wall's colour it has: 0 for plain floor, 255 for a wall.
using Shades = std::array<std::uint8_t, 256>;
Shades shadesOf(const Legend& legend);

/// Reduced copies of a board, so that far zooms lose no thin line and cost only the pixels on screen. Cheap to copy.
class Overview {
public:
    /// Blocks of 2x2 cells are quick enough to read from the grid itself.
    static constexpr int finestShift = 2;

    Overview() = default;
    explicit Overview(const Board& board, const Control& control = {});

    /// Catches up with a board to which `change`, or its inverse, was just applied.
    void follow(const Board& board, const Edit& change, const Control& control = {});

    /// The coarsest reduction there is, as a power of two; less than finestShift if there is none.
    int coarsestShift() const { return finestShift + static_cast<int>(m_levels.size()) - 1; }
    /// The mean shade of each block of 2 to the `shift` cells a side, rounded up.
    const Grid& level(int shift) const { return m_levels[shift - finestShift]; }

private:
    void refresh(const Grid& grid, Area cells, const Control& control);

    Shades m_shades{};
    std::vector<Grid> m_levels;
};

} // namespace gridwright
