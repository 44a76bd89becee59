#include "io/formats/legend/inference.h"

#include "core/search/solve.h"
#include "io/formats/legend/doubts.h"
#include "io/formats/legend/ends.h"
#include "io/formats/legend/interpretation.h"
#include "io/formats/legend/named_symbols.h"
#include "io/formats/legend/outside.h"
#include "io/formats/legend/usual_symbols.h"

#include <list>

namespace gridwright {

namespace {

/// Weighs each choice of walls with each choice of ends, and takes the best.
class Interpreter {
public:
    Interpreter(const Cells& cells, const ReadOptions& options)
        : m_cells(cells), m_options(options), m_setup(options.setup), m_draft(cells), m_sample(cells.grid)
    {
    }

    Expected<InferredBoard, FormatIssue> run()
    {
        std::optional<FormatIssue> issue = takeGivenEnd(m_setup.start, Role::Start, m_given.start);
        if (!issue)
            issue = takeGivenEnd(m_setup.end, Role::End, m_given.end);
        if (!issue)
            issue = settleNamedSymbols(m_draft, m_setup, m_warnings);
        if (issue)
            return std::move(*issue);
        settleKnownWalls();
        settleSymbolsOfRules(m_draft, m_setup.rules);
        rank();

        const Interpretation& best = m_ranked.front().meaning;
        if (const std::optional<Cell> negative = best.negativeCost()) {
            const Position at = firstCellOf(*negative);
            FormatIssue bad{
                FormatIssue::Kind::BadCost, lineOfCell(m_cells, at), at, {toQString(best.board().textAt(at))}};
            // The window opens the file anyway, because the user can correct it in the Legend panel.
            if (!m_options.keepBadRows)
                return bad;
            bad.kind = FormatIssue::Kind::NegativeWalls;
            m_warnings.push_back(bad);
        }
        std::ranges::move(warningsAbout(best, m_cells, m_setup, m_given, m_sample), std::back_inserter(m_warnings));
        return InferredBoard{best.board(), std::move(m_warnings), proposals()};
    }

private:
    struct Ranked {
        Interpretation meaning;
        bool wasSolved = false;
        std::optional<double> cost;        ///< The cost of its best route, if it was solved and has one.
        std::optional<std::int64_t> steps; ///< The steps of that route, unless the grid has costs.

        double points() const { return meaning.evidence.total(); }
        double pointsWithoutGuess() const { return points() - meaning.evidence.pointsOf(Clues::guessOnWall); }
    };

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
        } else if (const std::optional<Cell> cell = m_draft.unsettled(option.toStdString())) {
            m_draft.settle(*cell, role);
        } else {
            return FormatIssue{FormatIssue::Kind::NoSuchSymbol, 0, {}, {option}};
        }
        return std::nullopt;
    }

    void settleKnownWalls()
    {
        std::vector<std::string> known{"inf", "-inf"};
        if (m_setup.walls) {
            const std::vector<Cell> walls = symbolsNamedBy(m_draft, *m_setup.walls);
            for (const Cell cell : walls)
                m_draft.settle(cell, Role::Wall);
            if (!m_setup.walls->isEmpty() && walls.empty())
                m_warnings.push_back({FormatIssue::Kind::NoSuchSymbol, 0, {}, {*m_setup.walls}});
        } else if (m_cells.fixedLegend) {
            known.insert(known.end(), m_cells.fixedLegend->walls.begin(), m_cells.fixedLegend->walls.end());
            m_draft.prefer(m_cells.fixedLegend->walls.front(), Role::Wall);
            for (const auto& [text, colour] : m_cells.fixedLegend->colours) {
                if (const std::optional<Cell> cell = m_draft.unsettled(text))
                    m_draft.board.legend.setMeaning(*cell, {.colour = colour});
            }
        }
        for (const std::string& wall : known) {
            if (const std::optional<Cell> cell = m_draft.unsettled(wall))
                m_draft.settle(*cell, wall == outsideText ? Role::Outside : Role::Wall);
        }
        if (const std::optional<Cell> cell = m_draft.unsettled(outsideText); cell && liesOutside(m_draft, *cell))
            m_draft.settle(*cell, Role::Outside);
    }

    void rank()
    {
        constexpr std::size_t mostEnds = 5;
        std::vector<WallChoice> walls = proposeWalls(m_draft, m_cells, m_setup, m_sample);
        const auto pointsOf = [](const WallChoice& choice) { return choice.evidence.total(); };
        const double most = pointsOf(*std::ranges::max_element(walls, {}, pointsOf));
        for (WallChoice& choice : walls) {
            if (pointsOf(choice) < most - Clues::hopeless)
                continue;
            const Interpretation walled(m_draft, m_cells, m_setup, m_sample, std::move(choice));
            std::vector<EndChoice> ends = proposeEnds(walled.draft(), m_cells, m_setup);
            // If the user starts on the only mark, that mark is not the end.
            const auto endsOnStart = [&](const EndChoice& end) {
                return !end.startMark && end.endMark && m_draft.tally(*end.endMark).first == m_given.start;
            };
            if (!std::ranges::all_of(ends, endsOnStart))
                std::erase_if(ends, endsOnStart);
            ends.resize(std::min(ends.size(), mostEnds));
            for (EndChoice& end : ends) {
                // A guess that the user has replaced says nothing about the walls.
                if (m_given.start || m_given.end)
                    end.evidence = end.evidence.without(Clues::guessOnWall);
                m_ranked.push_back({walled});
                m_ranked.back().meaning.complete(std::move(end), m_given);
            }
        }
        m_ranked.sort(hasMorePoints);
        dropRepeats();
        solveCloseReadings();
        m_ranked.sort(hasMorePoints);
    }

    static bool hasMorePoints(const Ranked& a, const Ranked& b) { return a.points() > b.points(); }

    static bool haveSameWalls(const Board& a, const Board& b)
    {
        return a.legend.numbersAreCosts() == b.legend.numbersAreCosts() && wallsOf(a) == wallsOf(b);
    }

    static std::vector<std::string_view> wallsOf(const Board& board)
    {
        std::vector<std::string_view> walls;
        for (const Symbol& symbol : board.legend.symbols()) {
            if (symbol.role == Role::Wall)
                walls.emplace_back(symbol.text);
        }
        return walls;
    }

    void dropRepeats()
    {
        constexpr std::size_t mostKept = 10;
        std::list<Ranked> kept;
        for (Ranked& next : m_ranked) {
            const Board& board = next.meaning.board();
            const auto isSame = [&board](const Ranked& other) {
                const Ends& ends = other.meaning.board().ends;
                return ends.start.cells == board.ends.start.cells && ends.end.cells == board.ends.end.cells &&
                       haveSameWalls(board, other.meaning.board());
            };
            if (kept.size() < mostKept && std::ranges::none_of(kept, isSame))
                kept.push_back(std::move(next));
        }
        m_ranked = std::move(kept);
    }

    static void solveReading(Ranked& ranked)
    {
        if (std::exchange(ranked.wasSolved, true))
            return;
        Board plain = ranked.meaning.board();
        for (int cell = 0; cell < plain.legend.size(); ++cell) {
            if (isRuleRole(plain.legend.role(static_cast<Cell>(cell))))
                plain.legend.setRole(static_cast<Cell>(cell), Role::Floor);
        }
        const auto solution = solve({plain});
        if (!solution || !solution->found())
            return;
        ranked.cost = solution->cost;
        ranked.meaning.evidence.add(Clues::hasRoute);
        if (!plain.legend.hasCosts())
            ranked.steps = std::ssize(solution->route.moves);
    }

    /// The steps of the earlier route that is drawn in the grid, or 0.
    static std::int64_t drawnSteps(const Interpretation& meaning)
    {
        const Board& board = meaning.board();
        const std::optional<Cell> route = board.legend.preferred(Role::Route);
        // A route is drawn over each end that has no mark.
        const int marks = (board.ends.start.origin == EndOrigin::Marked ? 1 : 0) +
                          (board.ends.end.origin == EndOrigin::Marked ? 1 : 0);
        return route ? meaning.draft().count(board.legend[*route].text) + marks - 1 : 0;
    }

    /// The lead that the best reading needs if it has no path, and the walls of the other reading would leave one.
    double leadForNoPath(const Ranked& other) const
    {
        const Interpretation& best = m_ranked.front().meaning;
        const EndChoice& ends = other.meaning.ends();
        const bool hasSameMarks = ends.startMark && ends.endMark && ends.startMark == best.ends().startMark &&
                                  ends.endMark == best.ends().endMark;
        const bool wallsAreFloor =
            other.meaning.evidence.pointsOf(Clues::floorAsWall) < Usual::likelyFloor * Clues::floorAsWall.points;
        const bool hasBorder = best.evidence.pointsOf(Clues::formsBorder) > 0;
        return hasSameMarks && !wallsAreFloor && !hasBorder ? Clues::clearOnNoPathWithoutBorder : Clues::clearOnNoPath;
    }

    void solveCloseReadings()
    {
        constexpr std::int64_t mostCells = 256 * 256;
        Ranked& best = m_ranked.front();
        const auto isWithin = [most = best.pointsWithoutGuess()](const Ranked& other, double lead) {
            return other.pointsWithoutGuess() > most - lead;
        };
        const auto mayMatter = [&](const Ranked& other) { return isWithin(other, leadForNoPath(other)); };
        if (m_cells.grid.size().cells() > mostCells || std::ranges::count_if(m_ranked, mayMatter) < 2)
            return;
        solveReading(best);
        for (Ranked& ranked : m_ranked) {
            if (isWithin(ranked, best.cost ? Clues::worthSolving : leadForNoPath(ranked)))
                solveReading(ranked);
        }
        weighEarlierRoutes();
    }

    /// An earlier route hides which symbol was the floor under it. Solve draws a shortest route, so a reading in which
    /// it is one is likelier than a reading in which it has a shortcut.
    void weighEarlierRoutes()
    {
        if (m_setup.rules != Rules())
            return;
        for (Ranked& ranked : m_ranked) {
            const std::int64_t drawn = drawnSteps(ranked.meaning);
            const auto explainsRoute = [&](const Ranked& other) {
                return other.steps == drawn && !other.meaning.walls().hasSecondWall &&
                       other.meaning.board().ends == ranked.meaning.board().ends;
            };
            if (ranked.steps && *ranked.steps < drawn && std::ranges::any_of(m_ranked, explainsRoute))
                ranked.meaning.evidence.add(Clues::routeTooLong);
        }
    }

    /// Whether the other reading ends at several exits whose symbol is a more usual end than that of the best reading.
    static bool hasLikelierExits(const Interpretation& other, const Interpretation& best)
    {
        const auto usualness = [](const Interpretation& meaning) {
            const std::optional<Cell> mark = meaning.ends().endMark;
            return mark ? usualAsEnd(meaning.draft().tally(*mark).text) : 0;
        };
        const bool isSettled = best.evidence.pointsOf(Clues::pellets) > 0 || best.evidence.pointsOf(Clues::stated) > 0;
        return !isSettled && other.board().ends.end.cells.size() > 1 && usualness(other) >= Usual::certainMark &&
               usualness(other) > usualness(best);
    }

    /// Whether an unused mark may really be an end. Next to S and E, or in Pac-Man, a third letter is only an item.
    /// Next to less usual marks, it may stand for an end in some language, unless the file names both ends.
    static bool hasSpareMark(const Interpretation& meaning)
    {
        const Evidence& evidence = meaning.evidence;
        return evidence.pointsOf(Clues::markLeftOver) < Clues::markLeftOver.points / 2 &&
               evidence.pointsOf(Clues::usualMark) < 2 * Clues::usualMark.points &&
               evidence.pointsOf(Clues::pellets) == 0 &&
               meaning.ends().evidence.pointsOf(Clues::named) < 2 * Clues::named.points;
    }

    bool isClose(const Ranked& other) const
    {
        const Ranked& best = m_ranked.front();
        const bool hasSameWalls = haveSameWalls(best.meaning.board(), other.meaning.board());
        const bool isAlike = hasSameWalls || other.meaning.walls().hasSecondWall;
        if (isAlike && other.wasSolved && other.cost == best.cost)
            return false;
        // Nobody scatters single walls so that they block the only way, but items are put there on purpose.
        if (other.meaning.walls().secondWallMayBeItems && other.wasSolved && !other.cost && best.cost)
            return false;
        const auto usual = [](const Ranked& ranked) { return ranked.meaning.evidence.pointsOf(Clues::usualWall); };
        double lead = best.points() - other.points();
        if (usual(other) > usual(best))
            lead = std::min(lead, best.pointsWithoutGuess() - other.pointsWithoutGuess());
        const Ends& ends = best.meaning.board().ends;
        const Ends& otherEnds = other.meaning.board().ends;
        const bool haveLikeEnds =
            ends == otherEnds || (ends.start.isGuessed() && otherEnds.start.origin == EndOrigin::Corner);
        const bool leavesAPath =
            !hasSameWalls && !other.meaning.walls().walls.empty() && other.cost && !best.cost && haveLikeEnds;
        if (leavesAPath)
            return lead < leadForNoPath(other);
        if (hasSameWalls && (hasSpareMark(best.meaning) || hasLikelierExits(other.meaning, best.meaning)))
            return lead < Clues::clearWithSpareMark;
        return lead < Clues::clear;
    }

    Setup choiceOf(const Interpretation& meaning) const
    {
        const Board& board = meaning.board();
        QStringList walls;
        for (const std::string_view wall : wallsOf(board)) {
            if (m_draft.count(wall) > 0)
                walls << toQString(wall);
        }
        const auto optionOf = [&board](const EndSet& set, Role role) {
            if (const std::optional<Cell> mark = board.legend.preferred(role))
                return toQString(board.legend[*mark].text);
            return set.cells.size() == 1 ? optionOfCell(set.cells.front()) : QString();
        };
        Setup choice{.walls = walls.join(u',')};
        if (std::ranges::any_of(m_ranked, [](const Ranked& other) { return other.meaning.walls().hasCosts; }))
            choice.numbersAreCosts = meaning.walls().hasCosts;
        // If the usual guess is the only answer, it needs no option. It then stays a guess.
        const auto answers = std::ranges::count_if(
            m_ranked, [&board](const Ranked& other) { return haveSameWalls(board, other.meaning.board()); });
        if (answers > 1 || !board.ends.start.isGuessed() || board.ends != guessEnds(board)) {
            choice.start = optionOf(board.ends.start, Role::Start);
            choice.end = optionOf(board.ends.end, Role::End);
        }
        return choice;
    }

    std::vector<Proposal> proposals() const
    {
        using Topic = Proposal::Topic;
        const Ranked& best = m_ranked.front();
        std::vector<Proposal> all;
        for (const Ranked& other : m_ranked) {
            const Board& board = other.meaning.board();
            const bool isBest = &other == &best;
            const bool lacksAnEnd = board.ends.start.cells.empty() || board.ends.end.cells.empty();
            Proposal proposal{.topic = haveSameWalls(board, best.meaning.board()) ? Topic::Ends : Topic::Walls,
                              .choice = choiceOf(other.meaning),
                              .evidence = other.meaning.evidence,
                              .behind = best.points() - other.points(),
                              .isClose = !isBest && !lacksAnEnd && isClose(other)};
            const auto hasItsOptions = [&](const Proposal& known) { return known.choice == proposal.choice; };
            const auto hasItsWalls = [&](const Proposal& known) {
                return known.choice.walls == proposal.choice.walls &&
                       known.choice.numbersAreCosts == proposal.choice.numbersAreCosts;
            };
            const bool isWorthOffering = proposal.topic == Topic::Ends ? proposal.behind < Clues::worthOffering
                                                                       : std::ranges::none_of(all, hasItsWalls);
            if (isBest || (!lacksAnEnd && isWorthOffering && std::ranges::none_of(all, hasItsOptions)))
                all.push_back(std::move(proposal));
        }
        if (!guessFails(best.meaning))
            return all;
        if (const auto open = outermostOpenCells(best.meaning.board())) {
            Setup choice = all.front().choice;
            choice.start = optionOfCell(open->first);
            choice.end = optionOfCell(open->second);
            all.insert(all.begin() + 1, {.topic = Topic::Ends,
                                         .choice = choice,
                                         .evidence = best.meaning.walls().evidence,
                                         .behind = Clues::clear});
        }
        return all;
    }

    /// Searches the grid, because separateNamedNumbers() may have changed the cell that the tally names.
    Position firstCellOf(Cell cell) const
    {
        for (int row = 0;; ++row) {
            const std::span<const Cell> cells = m_cells.grid.row(row);
            if (const auto found = std::ranges::find(cells, cell); found != cells.end())
                return {row, static_cast<int>(found - cells.begin())};
        }
    }

    const Cells& m_cells;
    const ReadOptions& m_options;
    const Setup& m_setup;
    LegendDraft m_draft;
    GridSample m_sample;
    GivenEnds m_given;
    std::list<Ranked> m_ranked; ///< This is a list because an Interpretation is slow to move.
    std::vector<FormatIssue> m_warnings;
};

} // namespace

Expected<InferredBoard, FormatIssue> interpret(Cells cells, const ReadOptions& options)
{
    if (!cells.numbers.isEmpty())
        separateNamedNumbers(cells, options.setup);
    return Interpreter(cells, options).run();
}

} // namespace gridwright
