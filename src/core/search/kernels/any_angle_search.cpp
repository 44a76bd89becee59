// A shortest route at any angle turns only at corners that stick out into the floor, and it turns round the wall there.
// This kernel is A* over those corners. To expand a corner, it finds the corners that can be seen from it, but only in
// the wedge between going straight on and following the wall:
//
//         . . \                 The route comes from s and touches the wall at c.
//         . . .\                Only the dotted directions can continue a shortest route.
//         ______c
//         ######|\              Any other turn could be cut short.
//         ######| s
//
// The wedge is swept a row of cells at a time, as in Anya (Harabor and Grastien). Walls cut it into beams, each of
// which is a range of slopes. Slopes are fractions of whole numbers, so what can be seen is decided exactly. Lengths
// are sums of square roots, which every processor rounds in the same way.
//
// Most wedges close after a few rows, because shortest routes do not cross. Suppose that the sweep from c meets a
// corner q that has a shorter way already, whose last leg runs from p to q. By the triangle inequality, that way is
// also the shorter one to every point of that leg. So all rays from c that cross the leg can be dropped.

#include "core/search/kernels/any_angle_search.h"

#include "core/search/kernels/open_rows.h"
#include "core/search/kernels/paged_table.h"

#include <cmath>
#include <limits>

namespace gridwright {

namespace {

/// The direction of a ray in a sweep: so many half cells to the right, for so many in the direction of the sweep. A
/// depth of 0 is horizontal. Slopes sort from left to right.
struct RaySlope {
    std::int64_t across = 0;
    std::int64_t depth = 0;

    friend bool operator<(RaySlope a, RaySlope b) { return a.across * b.depth < b.across * a.depth; }
};

/// The rays from `left` to `right`, both included.
struct Wedge {
    RaySlope left;
    RaySlope right;

    static Wedge between(RaySlope one, RaySlope other) { return {std::min(one, other), std::max(one, other)}; }
    bool isEmpty() const { return right < left; }
    bool isOneRay() const { return !(left < right); }
    bool holds(RaySlope ray) const { return !(ray < left) && !(right < ray); }
    Wedge within(Wedge other) const { return {std::max(left, other.left), std::min(right, other.right)}; }
};

/// Rays that have crossed a row together.
struct Beam {
    Wedge rays;
    OpenRows::Run run; ///< The cells that they have crossed it in.
};

/// The start, or a corner that has been seen.
struct CornerNode {
    HalfPoint at;
    std::uint32_t parent = 0;
    std::int8_t wallX = 0; ///< This and `wallY` are 1 or -1, and point from the corner to its blocked cell.
    std::int8_t wallY = 0;
    double distance = 0; ///< In half cells, as all lengths here are.
};

struct WaitingCorner {
    double rank = 0;
    double distance = 0;
    std::uint32_t node = 0;

    /// Whether it is expanded later. No two entries are equal, so that the order does not depend on the heap.
    bool operator<(const WaitingCorner& other) const
    {
        if (rank != other.rank)
            return rank > other.rank;
        return distance != other.distance ? distance < other.distance : node > other.node;
    }
};

double lengthOfLeg(HalfPoint leg)
{
    return std::sqrt(static_cast<double>(std::int64_t{leg.x} * leg.x + std::int64_t{leg.y} * leg.y));
}

/// Whether one length is less than another by more than their rounding errors.
bool isClearlyShorter(double length, double other)
{
    constexpr double rounding = 1e-13;
    return other - length > rounding * other;
}

/// It keeps its tables from one search of a board to the next.
class AnyAngleSearch {
public:
    explicit AnyAngleSearch(const Board& board)
        : m_open(board), m_nodeAt({board.grid.columns() + 1, board.grid.rows() + 1})
    {
    }

    Finding run(Search& search)
    {
        begin(search);
        sweepFromStart();
        while (!m_waiting.empty() && m_waiting.front().rank < m_best.distance) {
            std::ranges::pop_heap(m_waiting, std::less());
            const WaitingCorner next = m_waiting.back();
            m_waiting.pop_back();
            if (next.distance != m_nodes[next.node].distance)
                continue;
            if (!search.visit(cellBeside(m_nodes[next.node])) || search.control().cancelled())
                return std::nullopt;
            expand(next.node);
        }
        if (m_best.distance == unreached)
            return std::nullopt;
        return Arrival{{.start = search.start(), .line = bestLine()}, {m_best.at.y / 2, m_best.at.x / 2}};
    }

private:
    static constexpr double unreached = std::numeric_limits<double>::infinity();

    void begin(Search& search)
    {
        m_search = &search;
        for (std::size_t index = 1; index < m_nodes.size(); ++index)
            nodeAt(m_nodes[index].at) = 0;
        m_nodes.assign(1, {.at = HalfPoint::centreOf(search.start())});
        m_waiting.clear();
        m_best = {.distance = unreached};
        m_open.closeWays();
        m_open.openWayFrom(search.start());
        for (const Position end : search.ends())
            m_open.openWayFrom(end);
    }

    /// The index of the corner in m_nodes, or 0 if it has not been seen.
    std::uint32_t& nodeAt(HalfPoint corner) { return m_nodeAt[{corner.y / 2, corner.x / 2}]; }

    /// The cell that stands for a corner in a trace. It lies opposite the blocked cell.
    static Position cellBeside(const CornerNode& node)
    {
        return {(node.at.y - node.wallY) / 2, (node.at.x - node.wallX) / 2};
    }

    /// The straight distance to the nearest end. If there are many ends, it is that to the rectangle around them.
    double estimateFrom(HalfPoint at) const
    {
        constexpr std::size_t mostEndsTried = 16;
        if (m_search->ends().size() > mostEndsTried) {
            const Area& area = m_search->endArea();
            return lengthOfLeg(at - HalfPoint{std::clamp(at.x, 2 * area.left + 1, 2 * area.right - 1),
                                              std::clamp(at.y, 2 * area.top + 1, 2 * area.bottom - 1)});
        }
        double least = unreached;
        for (const Position end : m_search->ends())
            least = std::min(least, lengthOfLeg(at - HalfPoint::centreOf(end)));
        return least;
    }

    void sweepFromStart()
    {
        m_search->visit(m_search->start());
        m_rootIndex = 0;
        m_root = m_nodes.front();
        for (const int direction : {-1, 1})
            sweep(m_search->start(), direction, {{-1, 0}, {1, 0}});
    }

    void expand(std::uint32_t index)
    {
        m_rootIndex = index;
        m_root = m_nodes[index];
        const HalfPoint heading = m_root.at - m_nodes[m_root.parent].at;
        const RaySlope straightOn{heading.x, std::abs(heading.y)};
        const auto cellTowards = [this](int x, int y) {
            return Position{(m_root.at.y + y) / 2, (m_root.at.x + x) / 2};
        };
        const int wallX = m_root.wallX;
        const int wallY = m_root.wallY;
        if (heading.x * wallX >= 0 && heading.y * wallY <= 0) {
            // The route turns towards the horizontal side of the blocked cell.
            lookAlongGridLine(wallX);
            if (heading.y != 0)
                sweep(cellTowards(wallX, -wallY), -wallY, Wedge::between(straightOn, {wallX, 0}));
        } else {
            if (heading.y == 0)
                lookAlongGridLine(-wallX);
            sweep(cellTowards(-wallX, wallY), wallY, Wedge::between(straightOn, {0, 1}));
        }
    }

    /// Follows the horizontal ray from the root up to the first corner. That corner will follow it further.
    void lookAlongGridLine(int direction)
    {
        const int rowBelow = m_root.at.y / 2;
        const auto sidesAt = [&](int column) {
            return std::pair(m_open.isOpen({rowBelow - 1, column}), m_open.isOpen({rowBelow, column}));
        };
        int column = (m_root.at.x + direction) / 2;
        const auto [above, below] = sidesAt(column);
        while (sidesAt(column) == std::pair(above, below))
            column += direction;
        const auto [nextAbove, nextBelow] = sidesAt(column);
        if (int{above} + int{below} + int{nextAbove} + int{nextBelow} == 3) {
            offer({2 * column + 1 - direction, m_root.at.y}, above && below ? direction : -direction,
                  above && nextAbove ? 1 : -1);
        }
    }

    /// Finds the corners and ends that the root sees in a wedge. The rays begin in the row of `firstCell`, and run up
    /// if `direction` is -1 and down if it is 1.
    void sweep(Position firstCell, int direction, Wedge rays)
    {
        m_direction = direction;
        m_useful = rays;
        m_row = firstCell.row;
        m_depth = std::abs(2 * m_row + 1 - m_root.at.y) - 1;
        m_nextBeams.clear();
        crossRow(rays, m_open.runAt(firstCell));
        while (!m_nextBeams.empty()) {
            std::swap(m_beams, m_nextBeams);
            m_nextBeams.clear();
            m_row += direction;
            m_depth += 2;
            for (const Beam& beam : m_beams)
                enterRow(beam.rays.within(m_useful), beam.run);
        }
    }

    /// The rays that lie within the run at that depth.
    Wedge raysThrough(OpenRows::Run run, int depth) const
    {
        return {{2 * run.left - m_root.at.x, depth}, {2 * run.right - m_root.at.x, depth}};
    }

    /// Lets rays that have crossed the run `before` into the runs of m_row, and offers the corners between the two
    /// rows.
    void enterRow(Wedge rays, OpenRows::Run before)
    {
        if (rays.isEmpty())
            return;
        // The rays meet the vertical grid lines from `first` to `last`. No ray lies left of the grid, so both divisions
        // are of numbers from 0 up.
        const auto scaledX = [this](RaySlope ray) { return m_root.at.x * ray.depth + ray.across * m_depth; };
        const auto first = static_cast<int>((scaledX(rays.left) + 2 * rays.left.depth - 1) / (2 * rays.left.depth));
        const auto last = static_cast<int>(scaledX(rays.right) / (2 * rays.right.depth));
        const int limit = std::min(before.right, last + 1);
        for (int column = m_open.nextOpen({m_row, std::max(before.left, first - 1)}, limit); column < limit;) {
            const OpenRows::Run run = m_open.runAt({m_row, column});
            bool meetsCorner = false;
            const auto meet = [&](int gridLine, int wallX, bool isWallInThisRow) {
                if (gridLine < first || gridLine > last)
                    return;
                meetsCorner = true;
                offerInSweep({2 * gridLine, m_root.at.y + m_direction * m_depth}, wallX,
                             isWallInThisRow ? m_direction : -m_direction);
            };
            if (run.left != before.left)
                meet(std::max(run.left, before.left), -1, run.left > before.left);
            if (run.right != before.right)
                meet(std::min(run.right, before.right), 1, run.right < before.right);
            // A single ray ends at a corner, because the wedge of that corner holds the rest of it.
            if (const Wedge entering = rays.within(raysThrough(run, m_depth));
                !entering.isEmpty() && !(meetsCorner && entering.isOneRay()))
                crossRow(entering, run);
            column = m_open.nextOpen({m_row, run.right}, limit);
        }
    }

    /// Takes rays that have entered a run of m_row to the other side of that row.
    void crossRow(Wedge rays, OpenRows::Run run)
    {
        if (const Area& ends = m_search->endArea(); m_row >= ends.top && m_row < ends.bottom)
            lookForEnds(rays, run);
        if (const Wedge leaving = rays.within(raysThrough(run, m_depth + 2)); !leaving.isEmpty())
            m_nextBeams.push_back({leaving, run});
    }

    void lookForEnds(Wedge rays, OpenRows::Run run)
    {
        const std::vector<Position>& ends = m_search->ends();
        const Position pastRun{m_row, run.right};
        for (auto end = std::ranges::lower_bound(ends, Position{m_row, run.left}); end != ends.end() && *end < pastRun;
             ++end) {
            const HalfPoint centre = HalfPoint::centreOf(*end);
            if (!rays.holds(slopeTo(centre)))
                continue;
            if (const double distance = m_root.distance + lengthOfLeg(centre - m_root.at); distance < m_best.distance)
                m_best = {.at = centre, .parent = m_rootIndex, .distance = distance};
        }
    }

    RaySlope slopeTo(HalfPoint point) const { return {point.x - m_root.at.x, (point.y - m_root.at.y) * m_direction}; }

    /// Offers the corner. If it has a shorter way, drops the rays that cross the last leg of that way.
    void offerInSweep(HalfPoint corner, int wallX, int wallY)
    {
        const CornerNode* const better = offer(corner, wallX, wallY);
        if (!better)
            return;
        const RaySlope toCorner = slopeTo(corner);
        const RaySlope toParent = slopeTo(m_nodes[better->parent].at);
        // The rays have not reached a leg that lies in the rows ahead. And one range can only lose rays at its sides.
        if (toParent.depth > toCorner.depth)
            return;
        const bool isBehind = toParent.depth <= 0;
        if (toParent < toCorner && (isBehind || !(m_useful.left < toParent)))
            m_useful.left = std::max(m_useful.left, toCorner);
        else if (toCorner < toParent && (isBehind || !(toParent < m_useful.right)))
            m_useful.right = std::min(m_useful.right, toCorner);
    }

    /// Records the leg from the root to a corner. If the corner has a clearly shorter way already, returns its node.
    const CornerNode* offer(HalfPoint corner, int wallX, int wallY)
    {
        const HalfPoint leg = corner - m_root.at;
        const CornerNode offered{corner, m_rootIndex, static_cast<std::int8_t>(wallX), static_cast<std::int8_t>(wallY),
                                 m_root.distance + lengthOfLeg(leg)};
        std::uint32_t& index = nodeAt(corner);
        if (index == 0) {
            m_nodes.push_back(offered);
            index = static_cast<std::uint32_t>(m_nodes.size() - 1);
        } else if (CornerNode& known = m_nodes[index]; isClearlyShorter(offered.distance, known.distance)) {
            known = offered;
        } else {
            return isClearlyShorter(known.distance, offered.distance) ? &known : nullptr;
        }
        // A leg that points into the blocked cell cannot turn round it. Its length still serves to drop longer ways.
        if (leg.x * wallX > 0 && leg.y * wallY > 0)
            return nullptr;
        const double estimate = estimateFrom(corner);
        m_waiting.push_back({offered.distance + estimate, offered.distance, index});
        std::ranges::push_heap(m_waiting, std::less());
        if (m_search->isWatched()) {
            m_search->discover(cellBeside(offered), offered.distance / 2,
                               {(offered.distance + estimate) / 2, offered.distance / 2, estimate / 2});
        }
        return nullptr;
    }

    /// The points of the best route, without those where it goes straight on.
    std::vector<HalfPoint> bestLine() const
    {
        std::vector<HalfPoint> line{m_best.at};
        for (const CornerNode* node = &m_nodes[m_best.parent]; node != m_nodes.data(); node = &m_nodes[node->parent]) {
            const HalfPoint in = node->at - m_nodes[node->parent].at;
            const HalfPoint out = line.back() - node->at;
            if (std::int64_t{in.x} * out.y != std::int64_t{in.y} * out.x)
                line.push_back(node->at);
        }
        line.push_back(m_nodes.front().at);
        std::ranges::reverse(line);
        return line;
    }

    OpenRows m_open;
    PagedTable<std::uint32_t, 32> m_nodeAt;
    std::vector<CornerNode> m_nodes; ///< The first is the start.
    std::vector<WaitingCorner> m_waiting;
    CornerNode m_best; ///< The nearest end that has been seen.
    Search* m_search = nullptr;

    // The sweep that is under way.
    CornerNode m_root;
    std::uint32_t m_rootIndex = 0;
    int m_direction = 1;
    int m_row = 0;
    int m_depth = 0; ///< How far the rays have come when they enter m_row. It is -1 in the row of the start.
    Wedge m_useful;  ///< The rays that have not crossed a shorter way.
    std::vector<Beam> m_beams;
    std::vector<Beam> m_nextBeams;
};

} // namespace

Finding searchAtAnyAngle(Search& search, Preparation& preparation)
{
    if (!preparation)
        preparation = std::make_shared<AnyAngleSearch>(search.board());
    return static_cast<AnyAngleSearch*>(preparation.get())->run(search);
}

} // namespace gridwright
