#include "core/grid/lattice.h"
#include "render/lattice/lattice_painter.h"
#include "render/scene/route_painter.h"

namespace gridwright {

namespace {

class LatticeRoutePainter {
public:
    enum class Line { Solid, Dotted };

    LatticeRoutePainter(Surface& surface, const Scene& scene, const RouteIndex& index, Line line)
        : m_surface(surface), m_scene(scene), m_lattice(*scene.layout.lattice()), m_index(index), m_line(line)
    {
        constexpr double leastPitchForLines = 4;
        m_isCoarse = surface.isMadeOfPixels() && scene.layout.roomPitch() < leastPitchForLines;
    }

    void paint(Area visible)
    {
        constexpr double shareOfDots = 0.6;
        const Route& route = m_index.route();
        const std::int64_t steps = std::min(m_scene.overlay.routeSteps.value_or(INT64_MAX), route.steps());
        m_colour = routeColour(m_scene, m_isCoarse && m_line == Line::Dotted);
        m_surface.beginLines(routeWidth(m_scene) * (m_line == Line::Dotted ? shareOfDots : 1), m_colour);
        // A link is drawn with the room that it leaves, which may lie just out of sight.
        const Area near{visible.top - 2, visible.left - 2, visible.bottom + 2, visible.right + 2};
        constexpr Point longestLink{3, 3};
        const Box inSight{m_surface.visibleBox().low - longestLink, m_surface.visibleBox().high + longestLink};
        auto landing = route.landings.begin();
        for (const RouteIndex::Piece& piece : m_index.pieces()) {
            const bool lands = landing != route.landings.end() && std::cmp_equal(landing->move, piece.last);
            const Position after = lands ? (landing++)->at : Position();
            if (piece.bounds.intersected(near).isEmpty())
                continue;
            Position room = piece.start;
            for (std::int64_t step = piece.first; step <= std::min(piece.last, steps); ++step) {
                const bool leaves = step < steps && (step < piece.last || lands);
                const Position next = step < piece.last ? room + offsetOf(route.moves[step]) : after;
                const bool isInSight = inSight.contains(m_lattice.centreOf(room));
                if (isInSight)
                    paintRoom(room, step > 0 ? std::optional(opposite(route.moves[step - 1])) : std::nullopt,
                              step < steps ? std::optional(route.moves[step]) : std::nullopt);
                if (leaves && !m_isCoarse && (isInSight || route.moves[step] == Direction::Portal))
                    paintLink({room, route.moves[step]}, next);
                room = next;
            }
        }
        m_surface.endLines();
    }

private:
    void add(const Curve& curve, Line line)
    {
        constexpr double dotSpacing = 0.34;
        if (line == Line::Solid) {
            m_surface.addLine(curve);
            return;
        }
        const auto dots = std::lround(distanceBetween(curve.from, curve.to) / dotSpacing);
        for (long dot = 0; dot < dots; ++dot) {
            const Point point = curve.pointAt(static_cast<double>(dot) / static_cast<double>(dots));
            m_surface.addLine({point, point});
        }
    }

    void paintRoom(Position room, std::optional<Direction> entrance, std::optional<Direction> exit)
    {
        if (m_isCoarse) {
            const double reach = std::max(m_scene.pixelRatio / m_scene.layout.roomPitch(), 0.5);
            m_surface.fillBox(Box::around(m_lattice.centreOf(room), reach), m_colour);
            return;
        }
        const auto pointOfSide = [&](std::optional<Direction> side) {
            return side ? m_lattice.routePointOf({room, *side}) : m_lattice.centreOf(room);
        };
        const Curve way = m_lattice.wayWithin(room, pointOfSide(entrance), pointOfSide(exit));
        // A room that is entered and left by stairs has no line, so it gets a dot.
        if (way.from != way.to || !exit || m_lattice.isStairs(*exit))
            add(way, m_line);
    }

    void paintLink(Side side, Position next)
    {
        if (m_lattice.isStairs(side.direction))
            return;
        const Curve link{m_lattice.routePointOf(side), m_lattice.routePointOf({next, opposite(side.direction)})};
        if (m_lattice.isTunnel(side.direction)) {
            // The route stops short of the bridge, so that its round ends do not show on top.
            constexpr double beforeBridge = 0.25;
            add({link.from, link.pointAt(beforeBridge)}, m_line);
            add({link.pointAt(1 - beforeBridge), link.to}, m_line);
        } else if (constexpr double negligible = 1e-9; distanceBetween(link.from, link.to) > negligible) {
            add(link, side.direction == Direction::Portal ? Line::Dotted : m_line);
        }
    }

    Surface& m_surface;
    const Scene& m_scene;
    const Lattice& m_lattice;
    const RouteIndex& m_index;
    Line m_line;
    bool m_isCoarse = false;
    QRgb m_colour = 0;
};

} // namespace

void paintLatticeRoutes(Surface& surface, const Scene& scene, Area visible)
{
    using enum LatticeRoutePainter::Line;
    if (scene.overlay.route)
        LatticeRoutePainter(surface, scene, *scene.overlay.route, Solid).paint(visible);
    if (scene.overlay.approach)
        LatticeRoutePainter(surface, scene, *scene.overlay.approach, Dotted).paint(visible);
}

} // namespace gridwright
