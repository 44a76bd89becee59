#include "core/grid/lattice_board.h"
#include "render/lattice/inner_tiles.h"
#include "render/lattice/lattice_painter.h"
#include "render/scene/cell_colours.h"

namespace gridwright {

namespace {

// These are distances between neighbouring rooms, in pixels.
constexpr double leastPitchForOutlines = 9;

struct RoomDetail {
    double leastPitchForWalls = 0;
    double finestSampling = 0; ///< When the rooms are closer than this, only some of them are looked at.
};

RoomDetail roomDetailOf(const Scene& scene)
{
    // So many rooms can be painted in full within one frame.
    constexpr std::int64_t roomsPerFrame = 30'000;
    constexpr RoomDetail full{.leastPitchForWalls = 3.5, .finestSampling = 2.5};
    constexpr RoomDetail quick{.leastPitchForWalls = 6.5, .finestSampling = 5};
    return scene.isLive && scene.layout.lattice()->roomCount() > roomsPerFrame ? quick : full;
}

class RoomPainter {
public:
    RoomPainter(Surface& surface, const Scene& scene)
        : m_surface(surface), m_scene(scene), m_board(scene.board), m_lattice(*scene.layout.lattice()),
          m_colours(scene), m_isBlocked(scene.board.legend.blockingTable()),
          m_isOutside(scene.board.legend.tableOf(Role::Outside)), m_visible(m_lattice.roomsIn(surface.visibleBox())),
          m_pitch(surface.isMadeOfPixels() ? scene.layout.roomPitch() : leastPitchForOutlines),
          m_detail(roomDetailOf(scene))
    {
        const std::optional<Cell> wall = m_board.legend.preferred(Role::Wall);
        m_wallColour =
            wall ? m_board.legend[*wall].colour.value_or(scene.theme.wall & RGB_MASK) | ~RGB_MASK : scene.theme.wall;
    }

    void paint()
    {
        if (m_lattice.plan().kind == LatticeKind::Weave && m_pitch >= leastPitchForOutlines)
            fillGroundOfWeave();
        const bool showsPlainFloor =
            m_pitch >= m_detail.leastPitchForWalls && m_lattice.plan().kind != LatticeKind::Weave;
        if (m_surface.isMadeOfPixels() && showsPlainFloor)
            m_filledTiles.emplace(m_board, m_surface.visibleBox(), m_visible).fill(m_surface, m_scene.theme.floor);
        fillRooms();
        m_surface.endFills();
        if (!m_lattice.hasPassages()) {
            drawCellBorders(false);
            drawCellBorders(true);
            return;
        }
        if (m_pitch >= m_detail.leastPitchForWalls)
            drawWalls();
        drawTintedPassages();
    }

    void paintLayer(LatticeLayer layer)
    {
        m_layer = layer;
        const bool isUnder = layer == LatticeLayer::UnderWalls;
        if (isUnder && m_lattice.plan().kind == LatticeKind::Weave)
            fillGroundOfWeave();
        fillRooms();
        m_surface.endFills();
        if (isUnder && !m_lattice.hasPassages())
            drawCellBorders(false);
        if (!isUnder && m_lattice.hasPassages())
            drawTintedPassages();
    }

private:
    bool belongsToLayer(Position room, QRgb colour) const
    {
        if (m_lattice.hasPassages() || m_board.roleAt(room) != Role::Wall)
            return m_layer == LatticeLayer::UnderWalls;
        return m_layer == LatticeLayer::OverWalls && colour != m_wallColour;
    }

    bool isDrawn(Position room) const { return room.row >= 0 && !m_isOutside[m_board.grid.at(room)]; }
    bool isClosed(Position passage) const
    {
        return m_isBlocked[m_board.grid.at(passage)] || m_scene.overlay.isUncarved(passage);
    }

    template <typename Visit>
    void forEachVisibleRoom(Visit visit) const
    {
        for (const Span& span : m_visible) {
            for (Position room{span.row, span.column}; room.column < span.column + span.length; ++room.column) {
                if (isDrawn(room))
                    visit(room);
            }
        }
    }

    DirectionSet openSidesOf(Position room) const
    {
        DirectionSet open;
        m_lattice.forEachExit(room, [&](const Exit& exit) {
            if (m_lattice.hasPassages() && !isClosed(exit.passage))
                open.insert(exit.direction);
        });
        return open;
    }

    /// Where the walls are too close to be drawn, a room is the darker the more of them it has.
    QRgb shadedByWalls(Position room, QRgb colour) const
    {
        constexpr unsigned weightOfAllWalls = 170;
        unsigned sides = 0;
        unsigned closed = 0;
        m_lattice.forEachExit(room, [&](const Exit& exit) {
            ++sides;
            closed += isClosed(exit.passage) ? 1 : 0;
        });
        return mixed(colour, m_wallColour, weightOfAllWalls * closed / sides);
    }

    /// The corridors of a woven maze are told from the gaps between them by a shade, which also makes its bridges stand
    /// out.
    void fillGroundOfWeave()
    {
        constexpr unsigned groundWeight = 44;
        constexpr double reach = 0.5;
        const QRgb ground = mixed(m_scene.theme.floor, m_wallColour, groundWeight);
        forEachVisibleRoom(
            [&](Position room) { m_surface.fillBox(Box::around(m_lattice.centreOf(room), reach), ground); });
        m_surface.endFills();
    }

    void fillRooms()
    {
        const int stride = std::max(static_cast<int>(std::ceil(m_detail.finestSampling / m_pitch)), 1);
        // The boxes overlap a little, because a sampled room may lie off the middle of the rooms that it stands for.
        const Point reach = m_lattice.pitch() * (stride / 2.0) + Point{0.5, 0.5} * (stride > 1 ? 1 : 0.01);
        std::vector<int> columns;
        std::vector<QRgb> colours;
        for (const Span& span : m_visible) {
            if (span.row % stride != 0)
                continue;
            columns.clear();
            for (int column = (span.column + stride - 1) / stride * stride; column < span.column + span.length;
                 column += stride)
                columns.push_back(column);
            colours.resize(columns.size());
            m_colours.fill(span.row, columns, colours);
            for (std::size_t index = 0; index < columns.size(); ++index) {
                if (const Position room{span.row, columns[index]}; isDrawn(room))
                    fillRoom(room, colours[index], reach);
            }
        }
    }

    void fillRoom(Position room, QRgb colour, Point reach)
    {
        if (m_layer && !belongsToLayer(room, colour))
            return;
        if (m_pitch < m_detail.leastPitchForWalls && m_lattice.hasPassages())
            colour = shadedByWalls(room, colour);
        if (colour == m_scene.theme.canvas && m_lattice.plan().kind != LatticeKind::Weave)
            return;
        if (colour == m_scene.theme.floor && m_filledTiles && m_filledTiles->contains(m_lattice.centreOf(room)))
            return;
        if (m_pitch < leastPitchForOutlines) {
            const Point centre = m_lattice.centreOf(room);
            m_surface.fillBox({centre - reach, centre + reach}, colour);
            return;
        }
        m_lattice.outlineOf(room, openSidesOf(room), m_curves);
        m_surface.fill(m_curves, colour);
    }

    void addWallsOf(Position room, DirectionSet open, DirectionSet shared)
    {
        m_lattice.wallsOf(room, open, shared, m_curves);
        for (const Curve& curve : m_curves)
            m_surface.addLine(curve);
    }

    void drawWalls()
    {
        m_surface.beginLines(m_scene.layout.wallWidth() * shareOfWallWidthOn(m_lattice), m_wallColour);
        forEachVisibleRoom([this](Position room) {
            DirectionSet open;
            DirectionSet shared;
            m_lattice.forEachExit(room, [&](const Exit& exit) {
                if (!isClosed(exit.passage))
                    open.insert(exit.direction);
                if (exit.to > room && isDrawn(exit.to))
                    shared.insert(exit.direction);
            });
            addWallsOf(room, open, shared);
        });
        m_surface.endLines();
    }

    /// Among plain cells the lines show the shape of the floor's cells, and smooth the edges of the walls.
    void drawCellBorders(bool isForWalls)
    {
        const double width = std::max(m_scene.layout.scale() / 32, m_scene.pixelRatio);
        m_surface.beginLines(width, isForWalls ? m_wallColour : m_scene.theme.gridLine);
        const auto isWall = [this](Position room) { return room.row >= 0 && m_board.roleAt(room) == Role::Wall; };
        if (m_pitch >= leastPitchForOutlines) {
            forEachVisibleRoom([&](Position room) {
                DirectionSet skipped;
                m_lattice.forEachExit(room, [&](const Exit& exit) {
                    if (isWall(exit.to) || (!isForWalls && exit.to > room && isDrawn(exit.to)))
                        skipped.insert(exit.direction);
                });
                if (isWall(room) == isForWalls)
                    addWallsOf(room, {}, skipped);
            });
        }
        m_surface.endLines();
    }

    void drawTintedPassages()
    {
        constexpr double widening = 1.5;
        constexpr double leastPixels = 2;
        const Box visible = m_surface.visibleBox();
        const Box near{visible.low - Point{1, 1}, visible.high + Point{1, 1}};
        for (const auto& [tint, cells] : m_scene.overlay.tints) {
            if (tint != Meaning::InTheWay && tint != Meaning::FloatingWall)
                continue;
            m_surface.beginLines(std::max(m_scene.layout.wallWidth() * widening, leastPixels),
                                 tinted(m_wallColour, tint));
            cells->forEach([&](Position at) {
                const std::optional<Side> side = m_lattice.sideOfPassage(at);
                if (side && near.contains(m_lattice.centreOf(side->room)))
                    m_surface.addLine(m_lattice.edgeOf(*side));
            });
            m_surface.endLines();
        }
    }

    Surface& m_surface;
    const Scene& m_scene;
    const Board& m_board;
    const Lattice& m_lattice;
    CellColours m_colours;
    std::array<bool, 256> m_isBlocked;
    std::array<bool, 256> m_isOutside;
    Shape m_visible;
    double m_pitch;
    RoomDetail m_detail;
    QRgb m_wallColour = 0;
    std::vector<Curve> m_curves;
    std::optional<InnerTiles> m_filledTiles;
    std::optional<LatticeLayer> m_layer; ///< It is empty if everything is painted.
};

} // namespace

void paintRoomsAndWalls(Surface& surface, const Scene& scene)
{
    RoomPainter(surface, scene).paint();
}

void paintLatticeLayer(Surface& surface, const Scene& scene, LatticeLayer layer)
{
    RoomPainter(surface, scene).paintLayer(layer);
}

double shareOfWallWidthOn(const Lattice& lattice)
{
    // A woven maze has two walls between its corridors.
    constexpr double shareInWeave = 0.6;
    return lattice.plan().kind == LatticeKind::Weave ? shareInWeave : 1;
}

} // namespace gridwright
