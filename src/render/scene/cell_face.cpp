#include "render/scene/cell_face.h"

#include "render/scene/cell_colours.h"
#include "render/scene/overview.h"

#include <QColor>

namespace gridwright {

namespace {

constexpr QRgb opaque = 0xff000000;
constexpr QRgb pelletColour = 0xffe0a100;

// These are weights for mixed(), out of 256.
constexpr unsigned floorHueWeight = 64;
constexpr unsigned wallHueWeight = 96;
constexpr unsigned keylessDoorWeight = 150;
constexpr unsigned arrowWeight = 190;

/// The colours for the symbols of one role, in the order of Hue.
constexpr std::array<QRgb, 7> hues{0xffe0a100, 0xff2f7fe0, 0xffb04fd6, 0xff14a3a3, 0xffd9578c, 0xff6b9e1f, 0xffa8683a};
enum class Hue : std::size_t { Yellow, Blue, Purple, Teal, Pink, Green, Brown };

/// Gives each symbol of a role a different hue, starting with `first`.
QRgb hueAmong(const Legend& legend, Cell cell, Hue first)
{
    constexpr int goldenAngle = 137;
    constexpr int saturation = 150;
    constexpr int lightness = 120;
    const auto earlier = static_cast<std::size_t>(
        std::count_if(legend.symbols().begin(), legend.symbols().begin() + cell, [&](const Symbol& other) {
            return other.role == legend.role(cell) &&
                   other.text != legend[legend.preferred(Role::Floor).value_or(cell)].text;
        }));
    // When the list runs out, steps of the golden angle keep the hues well apart.
    return earlier < hues.size()
               ? hues[(static_cast<std::size_t>(first) + earlier) % hues.size()]
               : QColor::fromHsl(static_cast<int>(earlier * goldenAngle % 360), saturation, lightness).rgb();
}

/// The place of a number or a lower-case letter on a scale.
std::optional<double> valueOnScale(const Symbol& symbol)
{
    const bool isLetter = symbol.text.size() == 1 && symbol.text[0] >= 'a' && symbol.text[0] <= 'z';
    return isLetter ? std::optional<double>(symbol.text[0]) : numberOf(symbol.text);
}

/// Higher values are darker, as higher costs are.
QRgb colourOnScale(const Legend& legend, Cell cell, const Theme& theme)
{
    constexpr unsigned highestWeight = 200;
    unsigned values = 0;
    unsigned lowerValues = 0;
    for (const Symbol& symbol : legend.symbols()) {
        const std::optional<double> value = valueOnScale(symbol);
        values += value ? 1 : 0;
        lowerValues += value && value < valueOnScale(legend[cell]) ? 1 : 0;
    }
    return mixed(theme.floor, theme.costly, highestWeight * lowerValues / std::max(values, 1U));
}

/// The plain floor gets no hue, and neither does a floor whose number already shows its cost.
QRgb colourOfFloor(const Legend& legend, Cell cell, const Theme& theme)
{
    if (floorIsAScale(legend))
        return colourOnScale(legend, cell, theme);
    const unsigned shade = shadesOf(legend)[cell];
    if (!theme.hasHues() || cell == legend.preferred(Role::Floor) ||
        (legend.numbersAreCosts() && legend.role(cell) == Role::Floor))
        return mixed(theme.floor, theme.costly, shade * 2U);
    return mixed(theme.floor, hueAmong(legend, cell, legend.role(cell) == Role::Object ? Hue::Purple : Hue::Yellow),
                 floorHueWeight + shade / 2);
}

QString labelOfNumber(double number)
{
    constexpr int mostCharacters = 6;
    const QString whole = QString::fromStdString(numberText(number));
    return whole.size() <= mostCharacters ? whole : QString::number(number, 'g', 3);
}

} // namespace

bool floorIsAScale(const Legend& legend)
{
    constexpr int fewestValues = 4;
    const std::optional<Cell> floor = legend.preferred(Role::Floor);
    if (!floor || !valueOnScale(legend[*floor]) || legend.hasCosts())
        return false;
    int values = 0;
    for (const Symbol& symbol : legend.symbols()) {
        // Where a number is a wall, the numbers are kinds of tiles.
        if (valueOnScale(symbol) && symbol.role == Role::Wall)
            return false;
        values += valueOnScale(symbol) && symbol.role == Role::Floor ? 1 : 0;
    }
    return values >= fewestValues;
}

bool isPelletSymbol(const Symbol& symbol)
{
    return (symbol.role == Role::End || symbol.role == Role::Item || symbol.role == Role::Object) &&
           (symbol.text == "." || symbol.text == "·" || symbol.text == "•");
}

QRgb colourOfSymbol(const Legend& legend, Cell cell, const Theme& theme)
{
    const Symbol& symbol = legend[cell];
    if (symbol.isFlooded())
        return tinted(theme.floor, Meaning::Flooded);
    if (symbol.colour)
        return opaque | *symbol.colour;
    if (isPelletSymbol(symbol))
        return theme.hasHues() ? pelletColour : theme.text;
    switch (symbol.role) {
    case Role::Object:
    case Role::Floor: return colourOfFloor(legend, cell, theme);
    case Role::Wall:
        return cell == legend.preferred(Role::Wall) || !theme.hasHues()
                   ? theme.wall
                   : mixed(theme.wall, hueAmong(legend, cell, Hue::Green), wallHueWeight);
    case Role::Outside: return theme.canvas;
    case Role::Start: return theme.start;
    case Role::End: return theme.end;
    case Role::Route: return theme.route;
    case Role::Missing: return theme.missing;
    case Role::Key: return hueAmong(legend, cell, Hue::Yellow);
    case Role::Door:
        return legend.keyOf(cell) ? colourOfSymbol(legend, *legend.keyOf(cell), theme)
                                  : mixed(theme.floor, theme.wall, keylessDoorWeight);
    case Role::Item: return hueAmong(legend, cell, Hue::Teal);
    case Role::Portal: return hueAmong(legend, cell, Hue::Purple);
    case Role::Arrow: break;
    }
    return mixed(theme.floor, theme.text, arrowWeight);
}

CellFaces::CellFaces(const Scene& scene) : m_scene(scene)
{
    const Legend& legend = scene.board.legend;
    const bool labelsAllFloor = legend.numbersAreCosts() || floorIsAScale(legend);
    for (int index = 0; index < legend.size(); ++index) {
        const auto cell = static_cast<Cell>(index);
        const Symbol& symbol = legend[cell];
        const bool isOneOfMany = symbol.role == Role::End && scene.board.ends.end.areMany();
        const bool isUnusualFloor =
            symbol.role == Role::Object || isOneOfMany ||
            (symbol.role == Role::Floor && (labelsAllFloor || cell != legend.preferred(Role::Floor)));
        CellFace face{.role = scene.showsCharacters() || symbol.role == Role::Object ? Role::Floor : symbol.role,
                      .exit = symbol.exit};
        if (symbol.role == Role::Missing)
            face.label = QStringLiteral("?");
        else if (symbol.text != " " && (scene.showsCharacters() || isUnusualFloor || isRuleRole(symbol.role)))
            face.label =
                numberOf(symbol.text) ? labelOfNumber(*numberOf(symbol.text)) : QString::fromStdString(symbol.text);
        if (isRuleRole(symbol.role))
            face.accent = colourOfSymbol(legend, cell, scene.theme);
        if (!scene.showsCharacters() && symbol.isFlooded())
            face = {.look = CellFace::Look::Water};
        else if (!scene.showsCharacters() && isPelletSymbol(symbol) && (isOneOfMany || symbol.role != Role::End))
            face = {.label = face.label,
                    .accent = colourOfSymbol(legend, cell, scene.theme),
                    .look = CellFace::Look::Pellet};
        face.isDark = qGray(symbol.colour && !symbol.isFlooded() && !isRuleRole(symbol.role) && !scene.showsCharacters()
                                ? *symbol.colour
                                : scene.theme.floor) < 128;
        m_symbols.push_back(std::move(face));
    }
}

CellFace CellFaces::faceAt(Position at) const
{
    const Board& board = m_scene.board;
    if (m_scene.overlay.isUncarved(at))
        return {};
    CellFace face = m_symbols[board.grid.at(at)];
    if (!board.numbers.isEmpty() && !face.label.isEmpty() && board.legend[board.grid.at(at)].standsForNumbers())
        face.label = labelOfNumber(board.numbers.at(at));
    return face;
}

CellResult CellFaces::resultAt(Position at) const
{
    const Overlay& overlay = m_scene.overlay;
    CellResult result;
    for (const TintedCells& layer : overlay.tints)
        result.meanings |= unsigned{layer.cells->contains(at)} << static_cast<int>(layer.tint);
    if (overlay.trace && overlay.traceTime && !overlay.isCarving && !m_scene.board.isWall(at)) {
        const SearchTrace::Entry& entry = overlay.trace->at(at);
        result.isOnFrontier = entry.discovered <= *overlay.traceTime && *overlay.traceTime < entry.visited;
    }
    return result;
}

} // namespace gridwright
