#pragma once

#include "core/grid/direction.h"

#include <vector>

namespace gridwright {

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
