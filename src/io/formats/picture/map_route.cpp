#include "io/formats/picture/map_route.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace gridwright {

namespace {

/// Returns the shares of a leg at which it passes from one cell into another, with 0 and 1, in rising order.
std::vector<double> crossingsOfLeg(const QLineF& leg)
{
    std::vector<double> shares{0, 1};
    for (const auto& [from, to] : {std::pair(leg.x1(), leg.x2()), {leg.y1(), leg.y2()}}) {
        // The edges of the cells lie half-way between whole numbers.
        for (int cell = static_cast<int>(std::floor(std::min(from, to) + 0.5)); cell + 0.5 < std::max(from, to); ++cell)
            shares.push_back((cell + 0.5 - from) / (to - from));
    }
    std::ranges::sort(shares);
    return shares;
}

} // namespace

std::optional<MapRoute> measureOnMap(const std::vector<QPointF>& line, const Board& board, const Picture& picture)
{
    const std::optional<MapScale>& scale = board.placement.scale();
    if (!scale || !picture.robotMap)
        return std::nullopt;
    const CellMask& unexplored = picture.robotMap->unexplored;
    const auto isUnexplored = [&](QPointF point) {
        const Position at{qRound(point.y()), qRound(point.x())};
        const std::optional<Position> pixel =
            board.grid.contains(at) ? board.placement.lines().pixelOf(at) : std::nullopt;
        return pixel && unexplored.size().contains(*pixel) && unexplored.contains(*pixel);
    };
    MapRoute route;
    for (std::size_t index = 1; index < line.size(); ++index) {
        const QLineF leg(line[index - 1], line[index]);
        const double metres = leg.length() * scale->metres;
        route.metres += metres;
        const std::vector<double> shares = crossingsOfLeg(leg);
        for (std::size_t part = 1; part < shares.size(); ++part) {
            if (isUnexplored(leg.pointAt((shares[part - 1] + shares[part]) / 2)))
                route.unexplored += metres * (shares[part] - shares[part - 1]);
        }
    }
    return route;
}

} // namespace gridwright
