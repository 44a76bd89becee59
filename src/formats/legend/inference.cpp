#include "formats/legend/inference.h"

#include "formats/codecs/values.h"
#include "formats/detect/line_kinds.h"
#include "formats/legend/costs.h"
#include "formats/legend/legend_draft.h"
#include "formats/legend/named_symbols.h"
#include "formats/legend/usual_symbols.h"

namespace gridwright {

namespace {

/// The rules of docs/formats.md, in the order in which they apply.
class Interpreter {
public:
    Interpreter(const Cells& cells, const ReadOptions& options)
        : m_cells(cells), m_options(options), m_setup(options.setup), m_draft(cells)
    {
    }

    std::vector<FormatIssue> warnings;

    /// With `starsAreRoute`, stars are no wall, and there is no board unless they turn out to be an earlier route.
    Expected<std::optional<Board>, FormatIssue> run(bool starsAreRoute)
    {
        GivenEnds given;
        std::optional<FormatIssue> issue = takeGivenEnd(m_setup.start, Role::Start, given.start);
        issue = issue ? issue : takeGivenEnd(m_setup.end, Role::End, given.end);
        issue = issue ? issue : settleNamedSymbols(m_draft, m_setup, warnings);
        if (issue)
            return std::move(*issue);

        m_isBinary = (m_draft.count("0") + m_draft.count("1")) * 2 > m_cells.grid.size().cells() - m_draft.count(".");
        m_hasCosts = m_draft.count(anyCost) + m_draft.count(anyNegative) > 0 ||
                     m_setup.numbersAreCosts.value_or(!namesWallsAmongCosts() && !m_cells.fixedLegend &&
                                                      looksLikeCosts(m_draft, m_isBinary));
        m_draft.board.legend.setNumbersAreCosts(m_hasCosts);
        chooseWalls(starsAreRoute);
        if ((issue = m_hasCosts ? assignCosts() : checkNumbers()))
            return std::move(*issue);
        reserveKeys(m_draft, m_setup);
        releaseLastMarks(m_draft, m_setup);
        chooseEnds(m_draft, m_cells, given, warnings);
        chooseRoute();
        if (starsAreRoute && !hasRole("*", Role::Route))
            return std::optional<Board>();
        chooseFloor();
        finishNamedSymbols(m_draft, m_setup);
        warnOfOpenSymbols();
        return std::optional(std::move(m_draft.board));
    }

private:
    const std::string& text(Cell cell) const { return m_draft.tally(cell).text; }
    std::int64_t count(Cell cell) const { return m_draft.tally(cell).count; }
    bool hasSpaces() const { return m_draft.count(" ") > 0; }

    bool hasRole(std::string_view symbol, Role role) const
    {
        const std::optional<Cell> cell = m_draft.board.legend.find(symbol);
        return cell && m_draft.board.legend.role(*cell) == role;
    }

    std::optional<FormatIssue> takeGivenEnd(const QString& option, Role role, std::optional<Position>& place)
    {
        if (option.isEmpty())
            return std::nullopt;
        const QStringList parts = QString(option).remove(u'(').remove(u')').split(u',');
        bool isRow = false;
        bool isColumn = false;
        const qint64 row = parts.front().toLongLong(&isRow);
        const qint64 column = parts.back().toLongLong(&isColumn);
        if (parts.size() == 2 && isRow && isColumn) {
            const GridSize size = m_cells.grid.size();
            if (row < 0 || row >= size.height || column < 0 || column >= size.width)
                return FormatIssue{FormatIssue::Kind::OutsideGrid,
                                   0,
                                   {},
                                   {QStringLiteral("(%1, %2)").arg(row).arg(column), sizeDetail(size)}};
            place = {static_cast<int>(row), static_cast<int>(column)};
        } else if (const std::optional<Cell> cell = m_draft.open(option.toStdString())) {
            m_draft.settle(*cell, role);
        } else {
            return FormatIssue{FormatIssue::Kind::NoSuchSymbol, 0, {}, {option}};
        }
        return std::nullopt;
    }

    static bool canBeNoCost(const std::string& text)
    {
        return text == anyNegative || text.ends_with("inf") || numberOf(text).value_or(0) < 0;
    }

    /// To name a wall that could have been a cost says that there are no costs.
    bool namesWallsAmongCosts() const
    {
        const std::vector<Cell> walls = symbolsNamedBy(m_draft, m_setup.walls.value_or(QString()));
        return m_setup.walls &&
               (walls.empty() || !std::ranges::all_of(walls, [this](Cell cell) { return canBeNoCost(text(cell)); }));
    }

    void takeGivenWalls(const QString& option)
    {
        const std::vector<Cell> walls = symbolsNamedBy(m_draft, option);
        for (const Cell cell : walls)
            m_draft.settle(cell, Role::Wall);
        if (!option.isEmpty() && walls.empty())
            warnings.push_back({FormatIssue::Kind::NoSuchSymbol, 0, {}, {option}});
    }

    /// The open symbols of each kind that may be a wall here.
    std::map<WallKind, std::vector<Cell>> wallCandidates(bool starsAreRoute) const
    {
        std::map<WallKind, std::vector<Cell>> kinds;
        for (const Cell cell : m_draft.openSymbols()) {
            const WallKind kind = wallKindOf(text(cell));
            const bool isLoneMark = count(cell) == 1 && (kind == WallKind::Cross || kind == WallKind::Star);
            if (kind != WallKind::None && !isLoneMark && !(kind == WallKind::Star && starsAreRoute) &&
                !(kind == WallKind::One && (m_hasCosts || m_draft.count("inf") > 0)))
                kinds[kind].push_back(cell);
        }
        // Where no space or dot can be the floor, dashes alone are, and so is the light shade among darker blocks.
        if (!hasSpaces()) {
            const auto lines = kinds.find(WallKind::Line);
            if (lines != kinds.end() && lines->second.size() == 1 && text(lines->second[0]) == "-" &&
                m_draft.count("0") == 0 && (m_draft.count(".") == 0 || kinds.size() > 1))
                kinds.erase(lines);
            if (const auto blocks = kinds.find(WallKind::Block); blocks != kinds.end() && blocks->second.size() > 1)
                std::erase(blocks->second, m_draft.open("░"));
        }
        return kinds;
    }

    void takeUsualWalls(bool starsAreRoute)
    {
        const std::map<WallKind, std::vector<Cell>> kinds = wallCandidates(starsAreRoute);
        const auto repeats = [this](const auto& kind) { return kind.second.size() > 1 || count(kind.second[0]) > 1; };
        auto chosen = std::find_if(kinds.begin(), kinds.end(), repeats);
        if (chosen == kinds.end() || kinds.contains(WallKind::Hash))
            chosen = kinds.begin();
        if (m_isBinary && kinds.contains(WallKind::One) && m_draft.count("0") > 0)
            chosen = kinds.find(WallKind::One);
        if (chosen == kinds.end())
            return;
        for (const Cell cell : chosen->second)
            m_draft.settle(cell, Role::Wall);
        m_draft.board.legend.prefer(chosen->second.front());
    }

    void chooseWalls(bool starsAreRoute)
    {
        if (m_setup.walls) {
            takeGivenWalls(*m_setup.walls);
        } else if (m_cells.fixedLegend) {
            for (const std::string& wall : m_cells.fixedLegend->walls) {
                if (const std::optional<Cell> cell = m_draft.open(wall))
                    m_draft.settle(*cell, Role::Wall);
            }
            m_draft.prefer(m_cells.fixedLegend->walls.front(), Role::Wall);
        } else if (!m_draft.board.legend.preferred(Role::Wall)) {
            takeUsualWalls(starsAreRoute);
        }
        for (const std::string_view infinite : {"inf", "-inf"}) {
            if (const std::optional<Cell> cell = m_draft.open(infinite))
                m_draft.settle(*cell, Role::Wall);
        }
        const std::string_view usual = m_isBinary && !m_hasCosts ? "1" : "#";
        if (!m_draft.board.legend.preferred(Role::Wall) && m_draft.count(usual) == 0)
            m_draft.prefer(usual, Role::Wall);
    }

    std::optional<FormatIssue> assignCosts()
    {
        if (!m_setup.numbersAreCosts && m_isBinary && m_draft.count("0") > 0)
            warnings.push_back({FormatIssue::Kind::CostsAssumed});
        for (const Cell cell : m_draft.openSymbols()) {
            const std::optional<double> cost = text(cell) == anyCost ? 1 : costOf(text(cell));
            if (cost) {
                m_draft.settle(cell, Role::Floor);
                m_draft.board.legend.setCost(cell, *cost);
            } else if (canBeNoCost(text(cell))) {
                m_draft.settle(cell, Role::Wall);
                const Position at = firstCellOf(cell);
                FormatIssue issue{FormatIssue::Kind::BadCost, lineOf(at), at, {toQString(m_draft.board.textAt(at))}};
                // The window opens the file all the same, since its Legend panel is the way out.
                if (!m_options.keepBadRows)
                    return issue;
                issue.kind = FormatIssue::Kind::NegativeWalls;
                warnings.push_back(issue);
            }
        }
        return std::nullopt;
    }

    /// Not the tally's, which may have been singled out since.
    Position firstCellOf(Cell cell) const
    {
        for (int row = 0;; ++row) {
            const std::span<const Cell> cells = m_cells.grid.row(row);
            if (const auto found = std::ranges::find(cells, cell); found != cells.end())
                return {row, static_cast<int>(found - cells.begin())};
        }
    }

    /// A grid of many different numbers that is neither a 0/1 grid nor one of costs has no clear reading.
    std::optional<FormatIssue> checkNumbers()
    {
        int different = 0;
        std::int64_t numbers = 0;
        for (const Tally& symbol : m_cells.symbols.tallies()) {
            different += isNumber(symbol.text) ? 1 : 0;
            numbers += isNumber(symbol.text) ? symbol.count : 0;
        }
        const bool isFlooded = m_draft.count("0") + m_draft.count("1") + m_draft.count("2") == numbers;
        const bool isMarked = m_draft.count("0") + m_draft.count("1") + 2 == numbers && numbers > 3;
        if (m_setup.walls || !m_setup.symbols.empty() || m_setup.numbersAreCosts || m_isBinary || isFlooded ||
            isMarked || different < 3 || numbers * 2 <= m_cells.grid.size().cells() || m_draft.count("#") > 0)
            return std::nullopt;
        // The window opens the file all the same, since its Legend panel is the way out.
        if (m_options.keepBadRows)
            warnings.push_back({FormatIssue::Kind::UnclearNumbers});
        return m_options.keepBadRows ? std::nullopt : std::optional(FormatIssue{FormatIssue::Kind::UnclearNumbers});
    }

    int lineOf(Position at) const
    {
        return at.row < std::ssize(m_cells.layout.lineOfRow) ? m_cells.layout.lineOfRow[at.row] : 0;
    }

    bool hasWalls() const
    {
        const std::optional<Cell> wall = m_draft.board.legend.preferred(Role::Wall);
        return wall && m_draft.count(m_draft.board.legend[*wall].text) > 0;
    }

    /// Whether something other than dots can be the floor. Without a known wall, an unusual symbol may well be that.
    bool hasOtherFloor(Cell dot) const
    {
        const std::vector<Cell> open = m_draft.openSymbols();
        return m_hasCosts || hasRole("1", Role::Wall) || std::any_of(open.begin(), open.end(), [&](Cell cell) {
                   const bool isUsual =
                       text(cell) == "-" || text(cell) == "0" || text(cell) == "_" || text(cell).starts_with("⬜");
                   return cell != dot && text(cell) != "*" &&
                          (isUsual || (hasWalls() && (count(cell) > 1 || !isAscii(text(cell)))));
               });
    }

    void chooseRoute()
    {
        if (m_cells.fixedLegend && !m_cells.fixedLegend->hasEnds)
            return;
        for (const std::string_view symbol : routeSymbols) {
            const std::optional<Cell> cell = m_draft.open(symbol);
            const bool isDot = symbol == ".";
            const bool isOnSpaces = isDot && (hasSpaces() || m_cells.fixedLegend);
            if (cell &&
                (isOnSpaces || ((!isDot || hasOtherFloor(*cell)) && formsRoute(m_draft.board, *cell, count(*cell))))) {
                m_draft.settle(*cell, Role::Route);
                if (m_hasCosts)
                    warnings.push_back({FormatIssue::Kind::CostsHidden});
                return;
            }
            // Solve would have drawn with a symbol that was free. Dots, though, may all lie under its stars.
            if (!isDot && m_draft.count(symbol) == 0)
                return;
        }
    }

    /// Makes the floor of the commonest symbol that the setup names in that way, if the grid repeats one.
    bool preferCommonest(bool (*isWanted)(const SymbolSetup&))
    {
        const auto commonest = std::ranges::max_element(m_setup.symbols, {}, [&](const SymbolSetup& symbol) {
            return isWanted(symbol) ? m_draft.count(symbol.text) : 0;
        });
        return commonest != m_setup.symbols.end() && isWanted(*commonest) && m_draft.count(commonest->text) > 1 &&
               m_draft.prefer(commonest->text, Role::Floor);
    }

    void chooseFloor()
    {
        if (m_cells.fixedLegend) {
            for (const std::string& floor : m_cells.fixedLegend->floors) {
                if (const std::optional<Cell> cell = m_draft.open(floor))
                    m_draft.settle(*cell, Role::Floor);
            }
            if (m_draft.prefer(m_cells.fixedLegend->floors.front(), Role::Floor))
                return;
        }
        if (m_draft.count(" ") > 0 && m_draft.prefer(" ", Role::Floor))
            return;
        if (preferCommonest([](const SymbolSetup& symbol) { return symbol.isPlainFloor(); }))
            return;
        if (m_hasCosts && m_draft.prefer("1", Role::Floor))
            return;
        // With no usual wall, the commonest symbol may well be the wall, and the warning should be about that one.
        if (!hasWalls() && !m_isBinary && m_draft.open(".") && m_draft.prefer(".", Role::Floor))
            return;
        for (const Cell cell : m_draft.openSymbols()) {
            if (count(cell) > 1 || text(cell) == "." || text(cell) == "0" || text(cell) == "-") {
                m_draft.prefer(text(cell), Role::Floor);
                return;
            }
        }
        if (preferCommonest([](const SymbolSetup& symbol) { return symbol.role.value_or(Role::Floor) == Role::Floor; }))
            return;
        // Stars would not have been drawn unless dots were taken, so the floor that they have covered was dots.
        const bool wasDots = hasRole("*", Role::Route) && m_draft.count(".") == 0;
        for (const std::string_view usual : {wasDots ? "." : hasRole("1", Role::Wall) ? "0" : " ", " ", "."}) {
            if (m_draft.prefer(usual, Role::Floor))
                return;
        }
    }

    void warnOfOpenSymbols()
    {
        QStringList texts;
        std::optional<Position> first;
        for (const Cell cell : m_draft.openSymbols()) {
            const bool isDoubtful =
                wallKindOf(text(cell)) != WallKind::None || (m_cells.fixedLegend && !m_cells.tiling.isRooms());
            if (count(cell) == 1 && !isDoubtful)
                continue;
            texts << toQString(text(cell));
            first = first.value_or(m_draft.tally(cell).first);
        }
        if (first && !m_setup.walls)
            warnings.push_back({FormatIssue::Kind::UnknownSymbols, lineOf(*first), first, texts});
    }

    const Cells& m_cells;
    const ReadOptions& m_options;
    const Setup& m_setup;
    LegendDraft m_draft;
    bool m_isBinary = false;
    bool m_hasCosts = false;
};

} // namespace

Expected<Board, FormatIssue> interpret(Cells cells, const ReadOptions& options, std::vector<FormatIssue>& warnings)
{
    if (!cells.numbers.isEmpty())
        singleOutNumbers(cells, options.setup);
    // Whether stars are walls depends on the ends, and a guess at those depends on the walls: so try both readings.
    const bool mayBeRoute = cells.symbols.find("*") && (cells.symbols.find(".") || !cells.symbols.find(" "));
    for (bool starsAreRoute = mayBeRoute;; starsAreRoute = false) {
        Interpreter interpreter(cells, options);
        auto board = interpreter.run(starsAreRoute);
        if (!board)
            return board.error();
        if (*board) {
            warnings.insert(warnings.end(), interpreter.warnings.begin(), interpreter.warnings.end());
            return std::move(**board);
        }
    }
}

} // namespace gridwright
