#pragma once

#include "core/grid/direction.h"

#include <vector>

namespace gridwright {

/// A point of the grid, counted in half cells from its top left corner. The corners of cells have even coordinates, and
/// their centres have odd ones.
struct HalfPoint {
    int x = 0;
    int y = 0;

    static constexpr HalfPoint centreOf(Position cell) { return {2 * cell.column + 1, 2 * cell.row + 1}; }
    friend constexpr HalfPoint operator-(HalfPoint a, HalfPoint b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr bool operator==(const HalfPoint&, const HalfPoint&) = default;
};

/// A chain of cells, at one byte a move.
struct Route {
    /// Where a move ends if the offset of its direction does not lead there: through a portal, off an edge and in at
    /// the opposite one, or to some neighbours on a lattice.
    struct Landing {
        std::size_t move = 0;
        Position at;

        bool operator==(const Landing&) const = default;
    };

    Position start;
    std::vector<Direction> moves;
    std::vector<Landing> landings; ///< In the order of their moves.
    /// For a route at any angle: its start, each turn and its end. The moves then lead through the cells that the
    /// straight legs between these points pass. It is empty for any other route.
    std::vector<HalfPoint> line;

    std::int64_t steps() const { return static_cast<std::int64_t>(moves.size()); }

    /// Calls `visit` with each Position, the first and the last included.
    template <typename Visit>
    void forEachCell(Visit visit) const
    {
        Position at = start;
        const Direction* move = moves.data();
        for (std::size_t leg = 0; leg <= landings.size(); ++leg) {
            visit(at);
            for (const Direction* const last =
                     moves.data() + (leg < landings.size() ? landings[leg].move : moves.size());
                 move != last; ++move)
                visit(at = at + offsetOf(*move));
            if (leg < landings.size()) {
                at = landings[leg].at;
                ++move;
            }
        }
    }

    bool operator==(const Route&) const = default;
};

} // namespace gridwright
