#include "render/scene/cell_colours.h"

#include "render/scene/cell_face.h"
#include "render/scene/overview.h"

namespace gridwright {

namespace {

// These are weights for mixed(), out of 256.
constexpr unsigned wallTintWeight = 220;
constexpr unsigned floorTintWeight = 96;
constexpr unsigned wallBehindCharacterWeight = 28;
constexpr unsigned floorBehindCharacterWeight = 70;
constexpr unsigned legibleRouteWeight = 30;
constexpr unsigned distantRouteWeight = 120;
constexpr unsigned distantPelletWeight = 70;
constexpr unsigned heatWeight = 225;
constexpr unsigned gridLineOverColourWeight = 90;

} // namespace

QRgb tinted(QRgb background, Meaning tint)
{
    const bool coversWalls = tint == Meaning::InTheWay || tint == Meaning::FloatingWall;
    return mixed(background, tintColour(tint), coversWalls ? wallTintWeight : floorTintWeight);
}

CellColours::CellColours(const Scene& scene) : m_scene(scene), m_isWall(scene.board.legend.blockingTable())
{
    const Theme& theme = scene.theme;
    const Legend& legend = scene.board.legend;
    const Shades shades = shadesOf(legend);
    for (int cell = 0; cell < legend.size(); ++cell) {
        const Symbol& symbol = legend.symbols()[cell];
        const QRgb own = colourOfSymbol(legend, static_cast<Cell>(cell), theme);
        QRgb& colour = m_symbols[cell];
        switch (symbol.role) {
        case Role::Wall:
            colour = scene.showsCharacters() ? mixed(theme.floor, own, wallBehindCharacterWeight) : own;
            break;
        case Role::Outside: colour = own; break;
        case Role::Missing: colour = theme.missing; break;
        case Role::Route:
            colour = symbol.isFlooded()
                         ? own
                         : mixed(theme.floor, theme.route, scene.isLegible() ? legibleRouteWeight : distantRouteWeight);
            break;
        case Role::Floor:
            colour =
                symbol.colour && scene.showsCharacters() ? mixed(theme.floor, own, floorBehindCharacterWeight) : own;
            break;
        case Role::Start: colour = theme.floor; break;
        case Role::End:
            colour = scene.board.ends.end.areMany() && !scene.isLegible()
                         ? mixed(theme.floor, theme.route, distantPelletWeight)
                         : theme.floor;
            break;
        case Role::Object: colour = isPelletSymbol(symbol) && scene.isLegible() ? theme.floor : own; break;
        // When the cell is too small for its sign, the whole cell takes the sign's colour.
        default: colour = scene.isLegible() ? mixed(theme.floor, theme.costly, shades[cell] * 2U) : own; break;
        }
    }
    if (const std::optional<Cell> shared = legend.find(anyCost); shared && legend.role(*shared) == Role::Floor) {
        m_anyCost = shared;
        m_highestCostColour = legend[*shared].colour.value_or(theme.costly);
    }
    for (std::size_t step = 0; step < m_heat.size(); ++step)
        m_heat[step] = mixed(theme.floor, heatColour(static_cast<double>(step) / 255), heatWeight);
}

void CellColours::fill(int row, std::span<const int> columns, std::span<QRgb> colours) const
{
    const Cell* cells = m_scene.board.grid.row(row).data();
    for (std::size_t index = 0; index < columns.size(); ++index)
        colours[index] = m_symbols[cells[columns[index]]];
    if (m_anyCost) {
        const NumberPlane& numbers = m_scene.board.numbers;
        for (std::size_t index = 0; index < columns.size(); ++index) {
            if (cells[columns[index]] == m_anyCost && numbers.greatest() > 0)
                colours[index] =
                    mixed(m_scene.theme.floor, m_highestCostColour,
                          static_cast<unsigned>(numbers.at({row, columns[index]}) / numbers.greatest() * 256));
        }
    }
    overlay(row, columns, colours);
}

QRgb CellColours::at(Position cell) const
{
    QRgb colour = 0;
    fill(cell.row, {&cell.column, 1}, {&colour, 1});
    return colour;
}

void CellColours::overlay(int row, std::span<const int> columns, std::span<QRgb> colours) const
{
    if (m_scene.overlay.trace)
        overlayTrace(row, columns, colours);
    for (const auto& [tint, cells] : m_scene.overlay.tints) {
        const std::uint64_t* words = cells->row(row).data();
        for (std::size_t index = 0; index < columns.size(); ++index) {
            const bool inside = (words[columns[index] >> 6] >> (columns[index] & 63) & 1) != 0;
            const QRgb covered = tinted(colours[index], tint);
            colours[index] = inside ? covered : colours[index];
        }
    }
}

void CellColours::overlayTrace(int row, std::span<const int> columns, std::span<QRgb> colours) const
{
    const SearchTrace& trace = *m_scene.overlay.trace;
    const std::optional<std::uint32_t> time = m_scene.overlay.traceTime;
    const Cell* cells = m_scene.board.grid.row(row).data();
    const bool wallsShow = m_scene.layout.scale() >= 1;
    if (m_scene.overlay.isCarving) {
        overlayCarving(row, columns, colours);
        return;
    }
    const float heatSteps = 255 / std::max(trace.farthest(), 1.0F);
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const SearchTrace::Entry& entry = trace.at({row, columns[index]});
        const std::uint32_t firstSeen = std::min(entry.discovered, entry.visited);
        if (firstSeen > time.value_or(SearchTrace::never - 1) || (wallsShow && m_isWall[cells[columns[index]]]))
            continue;
        if (!time)
            colours[index] = m_heat[std::min(static_cast<int>(entry.distance * heatSteps), 255)];
        else
            colours[index] = entry.visited <= *time ? m_scene.theme.visited : m_scene.theme.frontier;
    }
}

void CellColours::overlayCarving(int row, std::span<const int> columns, std::span<QRgb> colours) const
{
    // On a lattice the solid rooms are paler than the walls, so that their shapes can be seen.
    constexpr unsigned solidRoomWeight = 165;
    const Theme& theme = m_scene.theme;
    const QRgb solid = m_scene.layout.lattice() ? mixed(theme.floor, theme.wall, solidRoomWeight) : theme.wall;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const Position at{row, columns[index]};
        if (m_isWall[m_scene.board.grid.at(at)])
            continue;
        if (m_scene.overlay.isUncarved(at))
            colours[index] = solid;
        else if (m_scene.overlay.trace->at(at).visited > m_scene.overlay.traceTime)
            colours[index] = theme.frontier;
    }
}

QRgb underGridLine(QRgb colour, const Theme& theme)
{
    return colour == theme.wall || (colour == theme.canvas && colour != theme.floor)
               ? colour
               : mixed(colour, theme.gridLine, colour == theme.floor ? 256 : gridLineOverColourWeight);
}

} // namespace gridwright
