#include "core/generator/any_shape.h"
#include "core/generator/carver.h"

namespace gridwright {

// A random walk takes far too long to cover a large or a thin maze. It therefore covers one window at a time, and each
// window overlaps the earlier ones by one row and one column of rooms.
void carveByAldousBroder(Carver& carver)
{
    constexpr int window = 2 * 32;
    const Area inside{1, 1, carver.grid.rows() - 1, carver.grid.columns() - 1};
    for (int top = 1; top < inside.bottom; top += window) {
        for (int left = 1; left < inside.right; left += window) {
            const Area area = Area{top - 2, left - 2, top + window - 1, left + window - 1}.intersected(inside);
            const GridSize fresh = Area{top, left, area.bottom, area.right}.size();
            int unvisited = (fresh.width + 1) / 2 * ((fresh.height + 1) / 2);
            Position room = area.corner();
            if (!carver.isOpen(room)) {
                carver.open(room);
                --unvisited;
            }
            while (unvisited > 0) {
                if (!carver.proceed())
                    return;
                const Position side = Carver::sides[carver.random.below(4)];
                const Position next = room + side + side;
                if (area.contains(next) && !carver.isOpen(next)) {
                    openTowards(carver, room, side);
                    --unvisited;
                }
                if (area.contains(next))
                    room = next;
            }
        }
    }
}

} // namespace gridwright
