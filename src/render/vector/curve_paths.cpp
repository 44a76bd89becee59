#include "render/vector/curve_paths.h"

#include <cstdint>
#include <numbers>
#include <tuple>

namespace gridwright {

namespace {

/// Smaller angles, in radians, come from rounding.
constexpr double negligibleTurn = 1e-6;

double crossProduct(Point a, Point b)
{
    return a.x * b.y - a.y * b.x;
}

/// The derivative of Curve::pointAt().
Point velocityOn(const Curve& curve, double share)
{
    if (!curve.isArc())
        return curve.to - curve.from;
    const Point arm = curve.pointAt(share) - curve.centre;
    return Point{-arm.y, arm.x} * curve.sweep;
}

/// The angle by which the second curve turns clockwise from the end of the first.
double turnBetween(const Curve& first, const Curve& second)
{
    const Point in = velocityOn(first, 1);
    const Point out = velocityOn(second, 0);
    return std::atan2(crossProduct(in, out), dotProduct(in, out));
}

Curve partOfCurve(const Curve& curve, double first, double last)
{
    return {curve.pointAt(first), curve.pointAt(last), curve.sweep * (last - first), curve.centre};
}

Curve shiftedToTheLeft(const Curve& curve, double distance)
{
    const auto leftAt = [&](double share) {
        const Point velocity = velocityOn(curve, share);
        return Point{velocity.y, -velocity.x} * (distance / distanceBetween(velocity, {}));
    };
    return {curve.from + leftAt(0), curve.to + leftAt(1), curve.sweep, curve.centre};
}

/// Finds where two curves cross near the end of the first and the start of the second, by Newton's method. Returns the
/// share of each.
std::pair<double, double> crossingOfCurves(const Curve& first, const Curve& second)
{
    constexpr int roundsForArcs = 5;
    double onFirst = 1;
    double onSecond = 0;
    for (int round = first.isArc() || second.isArc() ? roundsForArcs : 1; round > 0; --round) {
        const Point apart = second.pointAt(onSecond) - first.pointAt(onFirst);
        const Point along = velocityOn(first, onFirst);
        const Point other = velocityOn(second, onSecond);
        onFirst += crossProduct(apart, other) / crossProduct(along, other);
        onSecond += crossProduct(apart, along) / crossProduct(along, other);
    }
    return {onFirst, onSecond};
}

/// The curves as a planar graph. Curve i gives two half-edges: 2i runs forwards, and 2i + 1 runs backwards.
class CurveGraph {
public:
    using HalfEdge = std::uint32_t;

    explicit CurveGraph(const std::vector<Curve>& curves) : m_curves(curves), m_nextClockwise(2 * curves.size())
    {
        struct Departure {
            std::int64_t y;
            std::int64_t x;
            float angle;
            HalfEdge edge;
        };
        // The odd offset keeps round coordinates away from the borders between two keys.
        const auto keyOf = [](double value) { return static_cast<std::int64_t>(std::floor(value * 16384 + 0.371)); };
        std::vector<Departure> departures;
        departures.reserve(size());
        for (HalfEdge edge = 0; edge < size(); ++edge) {
            const Curve curve = curveOf(edge);
            const Point heading = velocityOn(curve, 0);
            departures.push_back(
                {keyOf(curve.from.y), keyOf(curve.from.x), static_cast<float>(std::atan2(heading.y, heading.x)), edge});
        }
        std::sort(departures.begin(), departures.end(), [](const Departure& a, const Departure& b) {
            return std::tie(a.y, a.x, a.angle, a.edge) < std::tie(b.y, b.x, b.angle, b.edge);
        });
        for (std::size_t index = 0, first = 0; index < departures.size(); ++index) {
            const std::size_t next = index + 1;
            const bool isLastOfVertex = next == departures.size() || departures[next].x != departures[index].x ||
                                        departures[next].y != departures[index].y;
            m_nextClockwise[departures[index].edge] = departures[isLastOfVertex ? first : next].edge;
            first = isLastOfVertex ? next : first;
        }
    }

    HalfEdge size() const { return static_cast<HalfEdge>(m_nextClockwise.size()); }
    static HalfEdge reverseOf(HalfEdge edge) { return edge ^ 1; }
    Curve curveOf(HalfEdge edge) const
    {
        const Curve& curve = m_curves[edge / 2];
        return edge % 2 == 0 ? curve : Curve{curve.to, curve.from, -curve.sweep, curve.centre};
    }
    /// Among the half-edges that leave the same vertex.
    HalfEdge nextClockwise(HalfEdge edge) const { return m_nextClockwise[edge]; }

    /// Calls `visit` with the half-edges of each walk round a face, which has the face on its left. Only every
    /// `stride`th half-edge may begin a walk.
    template <typename Visit>
    void forEachWalk(HalfEdge stride, Visit visit) const
    {
        std::vector<bool> isWalked(size());
        std::vector<HalfEdge> walk;
        for (HalfEdge first = 0; first < size(); first += stride) {
            walk.clear();
            for (HalfEdge edge = first; !isWalked[edge]; edge = nextClockwise(reverseOf(edge))) {
                isWalked[edge] = true;
                walk.push_back(edge);
            }
            if (!walk.empty())
                visit(walk);
        }
    }

private:
    const std::vector<Curve>& m_curves;
    std::vector<HalfEdge> m_nextClockwise;
};

using HalfEdges = std::vector<CurveGraph::HalfEdge>;

/// Pairs the half-edges at each vertex: first those in a straight line, and then the others. One that is left over is
/// its own partner.
HalfEdges partnersIn(const CurveGraph& graph)
{
    HalfEdges partners(graph.size());
    for (CurveGraph::HalfEdge edge = 0; edge < graph.size(); ++edge)
        partners[edge] = edge;
    for (const double widestTurn : {negligibleTurn, 2 * std::numbers::pi}) {
        for (CurveGraph::HalfEdge edge = 0; edge < graph.size(); ++edge) {
            for (auto other = graph.nextClockwise(edge); other != edge && partners[edge] == edge;
                 other = graph.nextClockwise(other)) {
                if (partners[other] == other && std::abs(turnBetween(graph.curveOf(CurveGraph::reverseOf(edge)),
                                                                     graph.curveOf(other))) < widestTurn)
                    std::swap(partners[edge], partners[other]);
            }
        }
    }
    return partners;
}

} // namespace

void CurvePath::append(const Curve& curve)
{
    Curve* const last = curves.empty() ? nullptr : &curves.back();
    constexpr double negligibleDistance = 1e-6;
    const bool continues = last && last->isArc() == curve.isArc() &&
                           (!curve.isArc() || distanceBetween(last->centre, curve.centre) < negligibleDistance) &&
                           std::abs(turnBetween(*last, curve)) < negligibleTurn;
    if (!continues) {
        curves.push_back(curve);
        return;
    }
    last->to = curve.to;
    last->sweep += curve.sweep;
}

double CurvePath::signedArea() const
{
    double twice = 0;
    const Point origin = curves.front().from;
    for (const Curve& curve : curves) {
        const Point arm = curve.from - curve.centre;
        twice += crossProduct(curve.from - origin, curve.to - origin) +
                 dotProduct(arm, arm) * (curve.sweep - std::sin(curve.sweep));
    }
    return twice / 2;
}

CurvePaths joinedLines(const std::vector<Curve>& lines)
{
    const CurveGraph graph(lines);
    const HalfEdges partners = partnersIn(graph);
    std::vector<bool> isTaken(lines.size());
    CurvePaths paths;
    // When all paths with loose ends have been taken, only loops are left.
    for (const bool isLoop : {false, true}) {
        for (CurveGraph::HalfEdge first = 0; first < graph.size(); ++first) {
            if (isTaken[first / 2] || (!isLoop && partners[first] != first))
                continue;
            CurvePath path{.isClosed = isLoop};
            for (auto edge = first; !isTaken[edge / 2]; edge = partners[CurveGraph::reverseOf(edge)]) {
                isTaken[edge / 2] = true;
                path.append(graph.curveOf(edge));
            }
            paths.push_back(std::move(path));
        }
    }
    return paths;
}

CurvePaths outlinesOfLines(const std::vector<Curve>& lines, double width)
{
    const CurveGraph graph(lines);
    const auto sideOf = [&](CurveGraph::HalfEdge edge) { return shiftedToTheLeft(graph.curveOf(edge), width / 2); };
    /// The two sides at a vertex either cross and are cut back, or an arc leads from one to the other.
    struct Corner {
        std::pair<double, double> shares{1, 0};
        double sweep = 0;
    };
    const auto cornerOf = [&](CurveGraph::HalfEdge in, CurveGraph::HalfEdge out) -> Corner {
        const double turn =
            out == CurveGraph::reverseOf(in) ? std::numbers::pi : turnBetween(graph.curveOf(in), graph.curveOf(out));
        if (turn < -negligibleTurn)
            return {.shares = crossingOfCurves(sideOf(in), sideOf(out))};
        return {.sweep = turn > negligibleTurn ? turn : 0};
    };
    CurvePaths outlines;
    graph.forEachWalk(1, [&](const HalfEdges& walk) {
        CurvePath outline{.isClosed = true};
        Corner before = cornerOf(walk.back(), walk.front());
        for (std::size_t index = 0; index < walk.size(); ++index) {
            const CurveGraph::HalfEdge edge = walk[index];
            const CurveGraph::HalfEdge next = walk[(index + 1) % walk.size()];
            const Corner after = cornerOf(edge, next);
            outline.append(partOfCurve(sideOf(edge), before.shares.second, after.shares.first));
            if (after.sweep > 0)
                outline.append({sideOf(edge).to, sideOf(next).from, after.sweep, graph.curveOf(edge).to});
            before = after;
        }
        outlines.push_back(std::move(outline));
    });
    return outlines;
}

CurvePaths outlinesOfArea(const std::vector<Curve>& border, double bridge)
{
    const CurveGraph graph(border);
    const auto leavesSharedCorner = [&](CurveGraph::HalfEdge edge) {
        return bridge > 0 && graph.nextClockwise(graph.nextClockwise(edge)) != edge;
    };
    const auto cutBack = [&](CurveGraph::HalfEdge edge) {
        constexpr double largestShare = 0.4;
        const Curve curve = graph.curveOf(edge);
        const double share = std::min(bridge / distanceBetween(curve.from, curve.to), largestShare);
        return partOfCurve(curve, leavesSharedCorner(edge) ? share : 0,
                           leavesSharedCorner(CurveGraph::reverseOf(edge)) ? 1 - share : 1);
    };
    CurvePaths outlines;
    graph.forEachWalk(2, [&](const HalfEdges& walk) {
        CurvePath outline{.isClosed = true};
        for (std::size_t index = 0; index < walk.size(); ++index) {
            const Curve side = cutBack(walk[index]);
            outline.append(side);
            if (const CurveGraph::HalfEdge next = walk[(index + 1) % walk.size()]; leavesSharedCorner(next))
                outline.append({side.to, cutBack(next).from});
        }
        outlines.push_back(std::move(outline));
    });
    return outlines;
}

Box boundsOfPaths(const CurvePaths& paths)
{
    Box bounds = Box::around(paths.front().curves.front().from, 0);
    const auto include = [&bounds](Point point) {
        bounds = {{std::min(bounds.low.x, point.x), std::min(bounds.low.y, point.y)},
                  {std::max(bounds.high.x, point.x), std::max(bounds.high.y, point.y)}};
    };
    for (const CurvePath& path : paths) {
        for (const Curve& curve : path.curves) {
            include(curve.to);
            // An arc reaches farthest where its angle is a multiple of a quarter turn.
            constexpr double quarter = std::numbers::pi / 2;
            const double begin = std::atan2(curve.from.y - curve.centre.y, curve.from.x - curve.centre.x);
            for (auto quarters = static_cast<int>(std::ceil(std::min(begin, begin + curve.sweep) / quarter));
                 quarters * quarter < std::max(begin, begin + curve.sweep) && curve.isArc(); ++quarters)
                include(curve.pointAt((quarters * quarter - begin) / curve.sweep));
        }
    }
    return bounds;
}

} // namespace gridwright
