#include "io/formats/legend/inference.h"

#include "core/search/solve.h"
#include "io/formats/legend/ends.h"
#include "io/formats/legend/interpretation.h"
#include "io/formats/legend/named_symbols.h"
#include "io/formats/legend/outside.h"
#include "io/formats/legend/rule_symbols.h"
#include "io/formats/legend/usual_symbols.h"

namespace gridwright {

namespace {

/// Weighs each choice of walls with each choice of ends, takes the best, and warns about what is doubtful in it.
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
            FormatIssue bad{FormatIssue::Kind::BadCost, lineOf(at), at, {toQString(best.board().textAt(at))}};
            // The window opens the file anyway, because the user can correct it in the Legend panel.
            if (!m_options.keepBadRows)
                return bad;
            bad.kind = FormatIssue::Kind::NegativeWalls;
            m_warnings.push_back(bad);
        }
        warnOf(best);
        return InferredBoard{best.board(), std::move(m_warnings), proposals()};
    }

private:
    struct Ranked {
        Interpretation meaning;
        bool wasSolved = false;
        std::optional<double> cost; ///< The cost of its best route, if it was solved and has one.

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
            ends.resize(std::min(ends.size(), mostEnds));
            for (EndChoice& end : ends) {
                // A guess that the user has replaced says nothing about the walls.
                if (m_given.start || m_given.end)
                    end.evidence = end.evidence.without(Clues::guessOnWall);
                m_ranked.push_back({walled});
                m_ranked.back().meaning.complete(std::move(end), m_given);
            }
        }
        std::ranges::stable_sort(m_ranked, std::greater(), &Ranked::points);
        dropRepeats();
        solveCloseReadings();
        std::ranges::stable_sort(m_ranked, std::greater(), &Ranked::points);
    }

    static bool haveSameWalls(const Board& a, const Board& b)
    {
        return a.legend.numbersAreCosts() == b.legend.numbersAreCosts() && wallsOf(a) == wallsOf(b);
    }

    static std::vector<std::string> wallsOf(const Board& board)
    {
        std::vector<std::string> walls;
        for (const Symbol& symbol : board.legend.symbols()) {
            if (symbol.role == Role::Wall)
                walls.push_back(symbol.text);
        }
        return walls;
    }

    void dropRepeats()
    {
        constexpr std::size_t mostKept = 10;
        std::vector<Ranked> kept;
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

    void solveCloseReadings()
    {
        constexpr std::int64_t mostCells = 256 * 256;
        const auto mayMatter = [least = m_ranked.front().pointsWithoutGuess() - Clues::worthSolving](
                                   const Ranked& other) { return other.pointsWithoutGuess() > least; };
        if (m_cells.grid.size().cells() > mostCells || std::ranges::count_if(m_ranked, mayMatter) < 2)
            return;
        for (Ranked& ranked : m_ranked) {
            if (!mayMatter(ranked))
                continue;
            Board plain = ranked.meaning.board();
            for (int cell = 0; cell < plain.legend.size(); ++cell) {
                if (isRuleRole(plain.legend.role(static_cast<Cell>(cell))))
                    plain.legend.setRole(static_cast<Cell>(cell), Role::Floor);
            }
            const auto solution = solve({plain});
            ranked.wasSolved = true;
            if (solution && solution->found())
                ranked.cost = solution->cost;
            ranked.meaning.evidence.addIf(ranked.cost.has_value(), Clues::hasRoute);
        }
    }

    /// Whether an unused mark may really be an end. Next to S and E, or in Pac-Man, a third letter is only an item.
    /// Next to less usual marks, it may stand for an end in some language.
    static bool hasSpareMark(const Interpretation& meaning)
    {
        const Evidence& evidence = meaning.evidence;
        return evidence.pointsOf(Clues::markLeftOver) < Clues::markLeftOver.points / 2 &&
               evidence.pointsOf(Clues::usualMark) < 2 * Clues::usualMark.points &&
               evidence.pointsOf(Clues::pellets) == 0;
    }

    bool isClose(const Ranked& other) const
    {
        const Ranked& best = m_ranked.front();
        const bool hasSameWalls = haveSameWalls(best.meaning.board(), other.meaning.board());
        const bool isAlike = hasSameWalls || other.meaning.walls().hasSecondWall;
        if (isAlike && other.wasSolved && other.cost == best.cost)
            return false;
        const auto usual = [](const Ranked& ranked) { return ranked.meaning.evidence.pointsOf(Clues::usualWall); };
        double lead = best.points() - other.points();
        if (usual(other) > usual(best))
            lead = std::min(lead, best.pointsWithoutGuess() - other.pointsWithoutGuess());
        const bool leavesAPath = !hasSameWalls && !other.meaning.walls().walls.empty() && other.cost && !best.cost &&
                                 other.meaning.board().ends == best.meaning.board().ends;
        if (leavesAPath)
            return lead < Clues::clearOnNoPath;
        if (hasSameWalls && hasSpareMark(best.meaning))
            return lead < Clues::clearWithSpareMark;
        return lead < Clues::clear;
    }

    Setup choiceOf(const Interpretation& meaning) const
    {
        const Board& board = meaning.board();
        QStringList walls;
        for (const std::string& wall : wallsOf(board)) {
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

    static bool guessFails(const Interpretation& meaning) { return meaning.evidence.pointsOf(Clues::guessOnWall) < 0; }

    QStringList textsOf(const std::vector<Cell>& cells) const
    {
        QStringList texts;
        for (const Cell cell : cells)
            texts << toQString(m_draft.tally(cell).text);
        return texts;
    }

    /// Returns a capital letter that was taken for the floor, but would be a door if the grid had another floor.
    /// Returns nothing if the setup gives the letter its role.
    std::optional<std::string> capitalTakenForFloor(const Legend& legend) const
    {
        const std::optional<Cell> floor = legend.preferred(Role::Floor);
        if (!m_setup.rules.lettersAreKeys || !floor)
            return std::nullopt;
        const std::string& text = legend[*floor].text;
        const bool isCapital = otherCaseOf(text) && toQString(text).isUpper();
        return isCapital && usualAsFloor(text) == 0 && !hasGivenRole(m_setup, text) ? std::optional(text)
                                                                                    : std::nullopt;
    }

    void warnOf(const Interpretation& best)
    {
        using Kind = FormatIssue::Kind;
        const Ends& ends = best.board().ends;
        const bool isGuessed = ends.start.isGuessed() || ends.end.isGuessed();
        if (const std::vector<Cell>& marks = best.ends().unclear; !marks.empty() && !(m_given.start && m_given.end))
            m_warnings.push_back({Kind::UnclearEnds, 0, m_draft.tally(marks.front()).first, textsOf(marks)});
        else if (guessFails(best))
            m_warnings.push_back({Kind::GuessOnWall});
        else if (ends.start.origin == EndOrigin::Corner && ends.end.origin == EndOrigin::Marked &&
                 !ends.end.cells.empty())
            m_warnings.push_back(
                {Kind::StartGuessed, 0, ends.start.cells.front(), {cellDetail(ends.start.cells.front())}});
        else if (isGuessed && m_cells.hints.unreadNumbers > 0)
            m_warnings.push_back({Kind::UnreadNumbers, m_cells.hints.unreadNumbers});
        if (best.walls().hasCosts && best.board().legend.preferred(Role::Route))
            m_warnings.push_back({Kind::CostsHidden});
        if (const std::optional<std::string> letter = capitalTakenForFloor(best.board().legend))
            m_warnings.push_back({Kind::LetterAsFloor, 0, {}, {toQString(*letter)}});
        if (const std::vector<Cell>& unknown = best.unknownSymbols(); !unknown.empty() && !m_setup.walls) {
            const Position at = m_draft.tally(unknown.front()).first;
            std::int64_t count = 0;
            for (const Cell cell : unknown)
                count += m_draft.tally(cell).count;
            constexpr int fewCells = 3;
            const bool isMuch =
                count > fewCells && shareOf(count, m_cells.grid.size().cells()) > Clues::muchUnexplained;
            m_warnings.push_back({isMuch ? Kind::MuchUnknown : Kind::UnknownSymbols, lineOf(at), at, textsOf(unknown)});
        }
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

    int lineOf(Position at) const
    {
        return at.row < std::ssize(m_cells.layout.lineOfRow) ? m_cells.layout.lineOfRow[at.row] : 0;
    }

    const Cells& m_cells;
    const ReadOptions& m_options;
    const Setup& m_setup;
    LegendDraft m_draft;
    GridSample m_sample;
    GivenEnds m_given;
    std::vector<Ranked> m_ranked;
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
