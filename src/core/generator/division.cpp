#include "core/generator/carver.h"

namespace gridwright {

void carveByDivision(Carver& carver)
{
    std::vector<Area> chambers{{1, 1, carver.grid.rows() - 1, carver.grid.columns() - 1}};
    while (!chambers.empty() && carver.proceed()) {
        const Area chamber = chambers.back();
        chambers.pop_back();
        const auto [width, height] = chamber.size();
        if (width == 1 || height == 1) {
            for (int step = 0; step < width * height; ++step)
                carver.open({chamber.top + step / width, chamber.left + step % width});
            continue;
        }
        const bool splitsRows = height == width ? carver.random.below(2) == 0 : height > width;
        const int cut = 1 + 2 * static_cast<int>(carver.random.below((splitsRows ? height : width) / 2));
        const int gap = 2 * static_cast<int>(carver.random.below((splitsRows ? width : height) / 2 + 1));
        const Position passage =
            Position{chamber.top, chamber.left} + (splitsRows ? Position{cut, gap} : Position{gap, cut});
        carver.open(passage);
        Area first = chamber;
        Area second = chamber;
        if (splitsRows) {
            first.bottom = passage.row;
            second.top = passage.row + 1;
        } else {
            first.right = passage.column;
            second.left = passage.column + 1;
        }
        chambers.insert(chambers.end(), {first, second});
    }
}

} // namespace gridwright
