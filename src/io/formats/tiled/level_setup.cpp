#include "io/formats/tiled/level_setup.h"

#include "io/formats/tiled/level_changes.h"

namespace gridwright {

namespace {

/// Elsewhere, --wall 45 means the symbols 4 and 5 if the grid has no 45. In a map it only ever means tile 45.
QString wallsThatTheLevelHas(const TiledLevel& level, const QString& walls, std::vector<FormatIssue>& warnings)
{
    QStringList present;
    for (const QString& name : QString(walls).replace(u' ', u',').split(u',', Qt::SkipEmptyParts)) {
        if (!tileOfSymbol(name.toStdString()) || std::ranges::count(level.symbols, name.toStdString()) > 0)
            present << name;
    }
    if (present.isEmpty() && !walls.isEmpty())
        warnings.push_back({.kind = FormatIssue::Kind::NoSuchSymbol, .details = {walls}});
    return present.join(u',');
}

} // namespace

void fitSetupToLevel(const TiledLevel& level, Setup& setup, std::vector<FormatIssue>& warnings)
{
    using Kind = FormatIssue::Kind;
    const Rules rules = level.map->geometry.withTrueNeighbours(setup.rules);
    if (setup.rules.moves != Rules().moves && setup.rules.moves != rules.moves)
        warnings.push_back({Kind::MovesOfMap});
    setup.rules = rules;

    if (level.ground != level.map->geometry.bounds)
        setup.symbol(std::string(outsideText)).role = Role::Outside;
    if (setup.walls)
        setup.walls = wallsThatTheLevelHas(level, *setup.walls, warnings);
    const auto isWallOfLevel = [&level](const SymbolSetup& symbol) {
        return symbol.role == Role::Wall && std::ranges::count(level.symbols, symbol.text) > 0;
    };
    if (setup.walls || std::ranges::any_of(setup.symbols, isWallOfLevel)) {
        const bool hasOneLayer = std::ranges::count_if(level.map->layers, &MapLayer::hasTiles) == 1;
        std::erase_if(warnings, [hasOneLayer](const FormatIssue& issue) {
            return issue.kind == Kind::NoWallTiles || (issue.kind == Kind::NoWallLayer && hasOneLayer);
        });
    } else if (level.main.blocking == WallLayer::Blocking::Unknown) {
        // The usual clues can tell the walls among a few symbols, but not among the many tiles of a landscape.
        constexpr std::size_t mostTilesWeighed = 4;
        if (level.symbols.size() == 1 || level.symbols.size() > mostTilesWeighed)
            setup.walls = QString();
    }
}

Rules rulesFor(const Source& source, const Rules& rules)
{
    return source.level ? source.level->map->geometry.withTrueNeighbours(rules) : rules;
}

FilePart partToStore(const Source& source)
{
    return source.level ? FilePart{.layers = source.level->titlesOfWallLayers()} : source.part;
}

Setup withLayerOfFirstRelease(Setup setup)
{
    if (setup.format == u"tiled" && setup.part.layers.isEmpty() && setup.part.maze == 0)
        setup.part.maze = FilePart::layerOfFirstRelease;
    return setup;
}

} // namespace gridwright
