#include "io/formats/legend/interpretation.h"

#include "core/rules/rule_table.h"
#include "io/formats/legend/costs.h"
#include "io/formats/legend/ends.h"
#include "io/formats/legend/flipped_tiles.h"
#include "io/formats/legend/named_symbols.h"
#include "io/formats/legend/rule_symbols.h"
#include "io/formats/legend/usual_symbols.h"

namespace gridwright {

Interpretation::Interpretation(LegendDraft draft, const Cells& cells, const Setup& setup, const GridSample& sample,
                               WallChoice walls)
    : evidence(walls.evidence), m_draft(std::move(draft)), m_cells(&cells), m_setup(&setup), m_sample(&sample),
      m_walls(std::move(walls))
{
    Legend& legend = m_draft.board.legend;
    legend.setNumbersAreCosts(m_walls.hasCosts);
    for (const Cell cell : m_walls.walls)
        m_draft.settle(cell, Role::Wall);
    settleFlippedWalls(m_draft);
    if (!m_walls.walls.empty())
        legend.prefer(m_walls.walls.front());
    const bool isBinary = (m_draft.count("0") + m_draft.count("1")) * 2 >
                          cells.grid.size().cells() - m_draft.count(".") - m_draft.count(outsideText);
    const std::string_view usual = isBinary && !m_walls.hasCosts ? "1" : "#";
    if (m_walls.hasCosts)
        assignCosts();
    const std::optional<Cell> wall = legend.preferred(Role::Wall);
    // In a Tiled map, any tile could be a picture of something else.
    if ((!wall || wall == m_negativeCost) && m_draft.count(usual) == 0 && !cells.hints.numbersAreTiles)
        m_draft.prefer(usual, Role::Wall);
    reserveKeys(m_draft, setup);
    restoreUsualMarks(m_draft, setup);
}

void Interpretation::complete(EndChoice ends, const GivenEnds& given)
{
    m_ends = std::move(ends);
    evidence.add(m_ends.evidence);
    placeEnds(given);
    findRoute();
    chooseFloor();
    finishNamedSymbols(m_draft, *m_setup);
    weighRemainingSymbols();
}

bool Interpretation::hasRole(std::string_view symbol, Role role) const
{
    const std::optional<Cell> cell = board().legend.find(symbol);
    return cell && board().legend.role(*cell) == role;
}

std::optional<Cell> Interpretation::space() const
{
    for (const std::string_view symbol : {" ", "\u3000"}) {
        if (m_draft.count(symbol) > 0 && !hasRole(symbol, Role::Wall))
            return board().legend.find(symbol);
    }
    return std::nullopt;
}

/// Whether the grid looks like a level of Sokoban or Pac-Man. Its other symbols are then objects, which a route must
/// not overwrite.
bool Interpretation::isGameLevel() const
{
    return hasRole("@", Role::Start) || hasRole("P", Role::Start) ||
           (m_draft.count("@") == 1 && m_draft.count("$") > 0 && m_draft.count(".") > 0);
}

void Interpretation::assignCosts()
{
    for (const Cell cell : m_draft.unsettledSymbols()) {
        if (const std::optional<double> cost = text(cell) == anyCost ? 1 : costOf(text(cell))) {
            m_draft.settle(cell, Role::Floor);
            m_draft.board.legend.setCost(cell, *cost);
        } else if (text(cell) == anyNegative || numberOf(text(cell))) {
            m_draft.settle(cell, Role::Wall);
            const bool isUsualWall =
                text(cell) == "-1" && shareOf(count(cell), board().grid.size().cells()) <= Clues::mostMinusOnes;
            if (!isUsualWall && !m_negativeCost)
                m_negativeCost = cell;
        }
    }
}

void Interpretation::placeEnds(const GivenEnds& given)
{
    Ends& ends = m_draft.board.ends;
    ends = m_ends.placed;
    const auto isAt = [](const EndSet& set, std::optional<Position> at) { return at && set.cells == std::vector{*at}; };
    if (ends.start.isGuessed() && (isAt(ends.end, given.start) || isAt(ends.start, given.end)))
        std::swap(ends.start, ends.end);

    const auto place = [this](EndSet& set, Role role, std::optional<Cell> mark, std::optional<Position> at) {
        if (mark)
            m_draft.settle(*mark, role);
        if (at) {
            set = {{*at}, EndOrigin::Given};
            while (const std::optional<Cell> marked = board().legend.preferred(role))
                m_draft.settle(*marked, Role::Floor);
        } else if (board().legend.preferred(role)) {
            set = {m_draft.cellsOf(role)};
        }
    };
    place(ends.start, Role::Start, m_ends.startMark, given.start);
    place(ends.end, Role::End, m_ends.endMark, given.end);
}

/// Whether something other than dots can be the floor.
bool Interpretation::hasOtherFloor(Cell dot) const
{
    return m_walls.hasCosts || hasRole("1", Role::Wall) ||
           std::ranges::any_of(m_draft.unsettledSymbols(), [&](Cell cell) {
               const bool isKeyOrDoor =
                   m_setup->rules.lettersAreKeys && otherCaseOf(text(cell)) && usualAsFloor(text(cell)) == 0;
               return cell != dot && !isKeyOrDoor && narrowFormOf(text(cell)) != '*' &&
                      (usualAsFloor(text(cell)) >= Usual::possibleFloor || text(cell) == "0" ||
                       (!m_walls.walls.empty() && (count(cell) > 1 || !isAscii(text(cell)))));
           });
}

bool Interpretation::isEarlierRoute(Cell cell) const
{
    if (m_cells->fixedLegend && std::ranges::count(m_cells->fixedLegend->floors, text(cell)) > 0)
        return false;
    const bool isDot = narrowFormOf(text(cell)) == '.';
    // Dots on a floor of spaces count as a route even if an edit has broken the chain. This does not apply to the
    // pellets and goals of a game, or to dots that fill areas.
    constexpr double thickShareOfAreas = 0.5;
    SymbolSet dots{};
    dots[cell] = true;
    if (isDot && !isGameLevel() &&
        (m_cells->fixedLegend || (space() && m_sample->thickShare(dots) < thickShareOfAreas)))
        return true;
    const bool areGoals = m_draft.count("@") == 1 && count(cell) == m_draft.count("$");
    if (isDot && (areGoals || !hasOtherFloor(cell)))
        return false;
    if (formsRoute(board(), cell, count(cell)))
        return true;
    if (!isGameLevel())
        return false;

    // In a game's level, the route may pass under the objects.
    Board seen = board();
    for (const Cell other : m_draft.unsettledSymbols()) {
        if (other != cell && other != space() && text(other) != "0")
            seen.legend.setRole(other, Role::Object);
    }
    return formsRoute(seen, cell, count(cell));
}

void Interpretation::findRoute()
{
    if (m_cells->fixedLegend && !m_cells->fixedLegend->hasEnds)
        return;
    for (const auto& symbols : {routeSymbols, wideRouteSymbols}) {
        for (const std::string_view symbol : symbols) {
            if (const std::optional<Cell> cell = m_draft.unsettled(symbol); cell && isEarlierRoute(*cell)) {
                m_draft.settle(*cell, Role::Route);
                evidence.addIf(!space() || symbol != symbols.front(), Clues::earlierRoute);
                return;
            }
            // If this symbol is free, a route would have been drawn with it and not with a later one. The exception is
            // a floor of dots, which a route of stars may have covered completely.
            if (m_draft.count(symbol) == 0 && (symbol != symbols.front() || space()))
                break;
        }
    }
}

/// Makes the most common of the setup's wanted symbols the preferred floor, if it occurs more than once.
bool Interpretation::preferCommonest(bool (*isWanted)(const SymbolSetup&))
{
    const auto commonest = std::ranges::max_element(m_setup->symbols, {}, [&](const SymbolSetup& symbol) {
        return isWanted(symbol) ? m_draft.count(symbol.text) : 0;
    });
    return commonest != m_setup->symbols.end() && isWanted(*commonest) && m_draft.count(commonest->text) > 1 &&
           m_draft.prefer(commonest->text, Role::Floor);
}

void Interpretation::chooseFloor()
{
    if (const std::optional<FixedLegend>& fixed = m_cells->fixedLegend) {
        for (const std::string& floor : fixed->floors) {
            if (const std::optional<Cell> cell = m_draft.unsettled(floor))
                m_draft.settle(*cell, Role::Floor);
        }
        if (m_draft.prefer(fixed->floors.front(), Role::Floor))
            return;
    }
    if (space() && m_draft.prefer(text(*space()), Role::Floor))
        return;
    // If a rule reads the floor's symbols, as it does heights, the eraser must draw one of those.
    for (const Symbol& symbol : board().legend.symbols()) {
        if (!symbol.standsForNumbers() && roleUnderRules(m_setup->rules, symbol.text) == Role::Floor &&
            m_draft.prefer(symbol.text, Role::Floor))
            return;
    }
    if (preferCommonest([](const SymbolSetup& symbol) { return symbol.isPlainFloor(); }))
        return;
    if (m_walls.hasCosts && m_draft.prefer("1", Role::Floor))
        return;
    for (const Cell cell : m_draft.unsettledSymbols()) {
        if (count(cell) > 1 || usualAsFloor(text(cell)) > 0) {
            evidence.add(Clues::wallAsFloor,
                         usualAsWall(text(cell)) *
                             (text(cell) == "1" && !m_draft.count("0") ? Clues::wallAsFloorOneWithoutZero : 1));
            m_draft.prefer(text(cell), Role::Floor);
            return;
        }
    }
    if (preferCommonest([](const SymbolSetup& symbol) { return symbol.role.value_or(Role::Floor) == Role::Floor; }))
        return;
    // A route is drawn with stars only if dots are in use, so the floor under the stars was dots.
    std::string_view likeliest = " ";
    if (hasRole("*", Role::Route) && m_draft.count(".") == 0)
        likeliest = ".";
    else if (hasRole("1", Role::Wall))
        likeliest = "0";
    for (const std::string_view usual : std::array<std::string_view, 3>{likeliest, " ", "."}) {
        if (m_draft.prefer(usual, Role::Floor))
            return;
    }
}

void Interpretation::weighRemainingSymbols()
{
    const std::int64_t cells = board().grid.size().cells();
    const bool hasObjects = isGameLevel();
    for (const Cell cell : m_draft.unsettledSymbols()) {
        const bool isLikelyFloor = usualAsFloor(text(cell)) > Usual::likelyFloor;
        const bool isDoubtful =
            wallKindOf(text(cell)) != WallKind::None || (m_cells->fixedLegend && !m_cells->tiling.isRooms());
        if (count(cell) > 1 && !isLikelyFloor)
            evidence.add(Clues::unexplained, weightOfUnexplained(count(cell), cells));
        if (!isLikelyFloor && (count(cell) > 1 || isDoubtful))
            m_unknown.push_back(cell);
        constexpr double largestShareOfObjects = 0.25;
        if (hasObjects && shareOf(count(cell), cells) < largestShareOfObjects)
            m_draft.settle(cell, Role::Object);
    }
}

} // namespace gridwright
