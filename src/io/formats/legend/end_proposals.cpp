#include "io/formats/legend/end_proposals.h"

#include "core/rules/rule_table.h"
#include "io/formats/legend/ends.h"
#include "io/formats/legend/usual_symbols.h"

#include <tuple>

namespace gridwright {

namespace {

/// A symbol that repeats may be a mark if it occurs at most this often, or if it fills less than this share of the
/// grid.
constexpr int mostRepeatsOfAMark = 4;
constexpr double largestShareOfAMark = 0.2;

/// Lists the ways to place the start and the end: on marks, in openings, at stated positions, or by the usual guess. A
/// symbol is called lone if it occurs exactly once.
class EndProposer {
public:
    EndProposer(const LegendDraft& draft, const Cells& cells, const Rules& rules)
        : m_draft(draft), m_board(draft.board), m_hints(cells.hints),
          m_namedStart(m_board.legend.preferred(Role::Start)), m_namedEnd(m_board.legend.preferred(Role::End)),
          m_needsEnd(!m_board.legend.preferred(Role::Item) && !rulesGiveEnds(rules)),
          m_guess(cells.fixedLegend && cells.fixedLegend->usualEnds ? cells.fixedLegend->usualEnds(m_board)
                                                                    : guessEnds(m_board))
    {
        if (m_hints.numbersAreTiles)
            return;
        for (const Cell cell : draft.unsettledSymbols()) {
            const bool isFloor = usualAsFloor(text(cell)) > Usual::likelyFloor || text(cell) == "0" ||
                                 (text(cell) == "-" && !draft.unsettled("+"));
            if (isLone(cell) && !isFloor)
                m_lone.push_back(cell);
            else if (!isLone(cell) && (count(cell) <= mostRepeatsOfAMark ||
                                       shareOf(count(cell), m_board.grid.size().cells()) < largestShareOfAMark))
                m_rare.push_back(cell);
        }
        // A third symbol that occurs once may be a route of one cell.
        if (m_lone.size() == 3)
            std::erase_if(m_lone, [this](Cell cell) { return narrowFormOf(text(cell)) == '*'; });
    }

    std::vector<EndChoice> propose()
    {
        const std::vector<Cell> starts = m_namedStart ? std::vector{*m_namedStart} : likeliest(&EndProposer::asStart);
        const std::vector<Cell> ends = m_namedEnd ? std::vector{*m_namedEnd} : likeliest(&EndProposer::asEnd);
        for (const Cell start : starts) {
            for (const Cell end : ends)
                proposePair(start, end);
            if (!m_namedEnd) {
                proposePellets(start);
                proposeStartAlone(start);
            }
        }
        if (!m_namedStart) {
            for (const Cell end : ends)
                proposeEndAlone(end);
        }
        if (!m_namedStart && !m_namedEnd) {
            proposeStated();
            proposeGuesses();
        }
        std::ranges::stable_sort(m_choices, std::greater(),
                                 [](const EndChoice& choice) { return choice.evidence.total(); });
        return std::move(m_choices);
    }

private:
    const std::string& text(Cell cell) const { return m_draft.tally(cell).text; }
    std::int64_t count(Cell cell) const { return m_draft.tally(cell).count; }
    bool isLone(Cell cell) const { return count(cell) == 1; }
    Position positionOf(Cell cell) const { return m_draft.tally(cell).first; }
    double asStart(Cell cell) const { return text(cell) == m_hints.startSymbol ? 1 : usualAsStart(text(cell)); }
    double asEnd(Cell cell) const { return text(cell) == m_hints.endSymbol ? 1 : usualAsEnd(text(cell)); }

    /// Whether the symbol looks like several exits: it is a very usual end, and occurs a few times.
    bool marksExits(Cell cell) const
    {
        return !isLone(cell) && count(cell) <= mostRepeatsOfAMark && asEnd(cell) >= Usual::certainMark;
    }

    /// Returns the likeliest marks for one end. Any lone symbol may be a mark. A symbol that repeats must be a very
    /// usual mark, or for the end one of 3, $ and B. It must also be more usual than any lone S, E or G.
    std::vector<Cell> likeliest(double (EndProposer::*usual)(Cell) const) const
    {
        constexpr std::size_t most = 6;
        std::vector<Cell> cells = m_lone;
        double mostUsualLone = 0;
        for (const Cell cell : m_lone)
            mostUsualLone = std::max(mostUsualLone, (this->*usual)(cell));
        std::ranges::copy_if(m_rare, std::back_inserter(cells), [&](Cell cell) {
            const bool isEnd = usual == &EndProposer::asEnd;
            const bool isNamed = text(cell) == (isEnd ? m_hints.endSymbol : m_hints.startSymbol);
            if (!isNamed && mostUsualLone >= Usual::certainMark && mostUsualLone >= (this->*usual)(cell))
                return false;
            return (this->*usual)(cell) >= Usual::repeatableMark ||
                   (isEnd && (text(cell) == "3" || text(cell) == "$" || text(cell) == "B"));
        });
        std::ranges::stable_sort(cells, std::greater(), [&](Cell cell) { return (this->*usual)(cell); });
        cells.resize(std::min(cells.size(), most));
        return cells;
    }

    void add(EndChoice choice)
    {
        Evidence& evidence = choice.evidence;
        if (const std::optional<Cell> mark = choice.startMark; mark && !m_namedStart) {
            evidence.add(Clues::usualMark, usualAsStart(text(*mark)))
                .addIf(text(*mark) == m_hints.startSymbol, Clues::named);
            evidence.addIf(!isLone(*mark), Clues::repeatedMark);
        }
        if (const std::optional<Cell> mark = choice.endMark; mark && !m_namedEnd) {
            evidence.add(Clues::usualMark, usualAsEnd(text(*mark)))
                .addIf(text(*mark) == m_hints.endSymbol, Clues::named);
            evidence.addIf(!isLone(*mark), Clues::repeatedMark);
        }
        double leftOver = 0;
        for (const Cell cell : m_lone) {
            if (cell != choice.startMark && cell != choice.endMark)
                leftOver += Clues::markLeftOverEach + Clues::markLeftOverIfUsual * std::max(asStart(cell), asEnd(cell));
        }
        leftOver = std::min(leftOver, Clues::markLeftOverMost);
        if (!choice.unclear.empty())
            leftOver -= Clues::markLeftOverExcused;
        evidence.add(Clues::markLeftOver, leftOver);
        if (!m_needsEnd && choice.placed.end.isGuessed())
            choice.placed.end = EndSet();
        for (const EndSet* set : {&choice.placed.start, &choice.placed.end}) {
            evidence.addIf(!set->cells.empty() && m_board.isWall(set->cells.front()),
                           set->isGuessed() ? Clues::guessOnWall : Clues::statedOnWall);
        }
        m_choices.push_back(std::move(choice));
    }

    void proposePair(Cell start, Cell end)
    {
        // What the file says about its marks comes before what is usual.
        const auto likelihood = [this](Cell from, Cell to) {
            const bool isAsFileSays = text(from) == m_hints.startSymbol || text(to) == m_hints.endSymbol;
            const bool isLikelyPair =
                asStart(from) >= Usual::likelyStart || asEnd(to) >= Usual::likelyEnd || text(to) == "*";
            return std::tuple(isAsFileSays,
                              (isLikelyPair ? asStart(from) + asEnd(to) : 0) + 2 * usualAsPair(text(from), text(to)),
                              positionOf(from) < positionOf(to));
        };
        const bool areLone = isLone(start) && isLone(end);
        const double usual = usualAsPair(text(start), text(end));
        const bool isNamed = m_namedStart || m_namedEnd;
        const bool isWrongWayRound = areLone && likelihood(start, end) < likelihood(end, start);
        const bool repeatsWithoutReason =
            !areLone && usual == 0 && text(end) != m_hints.endSymbol && !(isLone(start) && marksExits(end));
        if (start == end || (!isNamed && (isWrongWayRound || repeatsWithoutReason)))
            return;
        const auto others = std::ranges::count_if(m_lone, [&](Cell cell) { return cell != start && cell != end; });
        Evidence evidence;
        // If there are other lone symbols, a pair of numbers such as 2 and 3 is weaker evidence.
        evidence
            .add(Clues::usualPair,
                 others > 0 && numberOf(text(start)) ? usual / Clues::usualPairDivisorAmongNumbers : usual)
            .addIf((areLone || isNamed) && others == 0, Clues::onlyTwo);
        evidence.add(Clues::readingOrder, positionOf(start) < positionOf(end) ? Clues::readingOrderOfMarks : 0);
        add({.startMark = start, .endMark = end, .evidence = evidence});
    }

    void proposePellets(Cell start)
    {
        const std::optional<Cell> dot = m_draft.unsettled(".");
        if (!dot || (text(start) != "P" && text(start) != "p"))
            return;
        // If a chain of dots joins P and the only other mark, the dots are a route and not pellets.
        if (m_lone.size() == 2) {
            for (const Cell other : m_lone) {
                Board board = m_board;
                board.ends = {{{positionOf(start)}}, {{positionOf(other)}}};
                if (other != start && formsRoute(board, *dot, count(*dot)))
                    return;
            }
        }
        add({.startMark = start,
             .endMark = dot,
             .evidence = Evidence().add(Clues::pellets, m_draft.count(" ") > 0 ? Clues::pelletsWithSpaces
                                                                               : Clues::pelletsWithoutSpaces)});
    }

    /// A route has one start, but it may have several ends.
    enum class OpeningCells { First, All };

    /// Places the other end in the openings of a border that is nearly closed. `taken` is the end that is known.
    std::optional<std::pair<EndSet, Evidence>> openingsBeside(Position taken, OpeningCells wanted)
    {
        if (!m_openings)
            m_openings = openingsOf(m_board);
        std::vector<std::vector<Position>> gaps = *m_openings;
        std::erase_if(gaps, [taken](const std::vector<Position>& gap) { return std::ranges::count(gap, taken) > 0; });
        const auto holdsMark = [this](const std::vector<Position>& gap) {
            return std::ranges::any_of(m_lone,
                                       [&](Cell cell) { return std::ranges::count(gap, positionOf(cell)) > 0; });
        };
        if (gaps.empty() || std::ranges::any_of(gaps, holdsMark))
            return std::nullopt;
        EndSet set{{}, EndOrigin::Opening};
        for (const std::vector<Position>& gap : gaps)
            set.cells.insert(set.cells.end(), gap.begin(), gap.end());
        std::ranges::sort(set.cells);
        if (wanted == OpeningCells::First)
            set.cells.resize(1);
        return std::pair(set, Evidence().add(Clues::opening, gaps.size() == 1 ? 1 : Clues::openingOneOfSeveral));
    }

    void proposeStartAlone(Cell start)
    {
        if (!m_needsEnd || m_namedStart || asStart(start) >= Usual::likelyStart)
            add({.startMark = start, .evidence = Evidence().addIf(!m_needsEnd && m_lone.size() == 1, Clues::onlyTwo)});
        if (!m_needsEnd || !isLone(start))
            return;
        if (const auto opening = openingsBeside(positionOf(start), OpeningCells::All);
            opening && asStart(start) >= asEnd(start))
            add({.startMark = start, .placed = {.end = opening->first}, .evidence = opening->second});
        if (m_lone.size() == 1 && !m_guess.end.contains(positionOf(start)))
            add({.startMark = start,
                 .placed = {.end = m_guess.end},
                 .evidence = Evidence().add(Clues::halfMarked, Clues::halfMarkedWeakerGuess)});
    }

    void proposeEndAlone(Cell end)
    {
        if (m_namedEnd || (asEnd(end) >= Usual::likelyEnd && isLone(end)))
            add({.endMark = end,
                 .evidence = Evidence().add(Clues::halfMarked, m_namedEnd ? 0 : Clues::halfMarkedWeakerGuess)});
        if (!m_namedEnd && m_lone.empty() && marksExits(end))
            add({.endMark = end, .placed = {.start = m_guess.start}, .evidence = Evidence().add(Clues::halfMarked)});
        if (!isLone(end))
            return;
        const auto opening = openingsBeside(positionOf(end), OpeningCells::First);
        if (opening && opening->second.total() == Clues::opening.points && asEnd(end) > asStart(end))
            add({.endMark = end, .placed = {.start = opening->first}, .evidence = opening->second});
        if (m_lone.size() == 1 && !m_guess.start.contains(positionOf(end)))
            add({.endMark = end, .placed = {.start = m_guess.start}, .evidence = Evidence().add(Clues::halfMarked)});
    }

    std::optional<EndSet> cellStated(const StatedCell& stated, bool isColumnFirst, int base) const
    {
        using Counting = StatedCell::Counting;
        if ((isColumnFirst && stated.counting != Counting::Unknown) || (base > 0 && stated.counting == Counting::Exact))
            return std::nullopt;
        Position at = isColumnFirst ? Position{stated.numbers.column, stated.numbers.row} : stated.numbers;
        at = at - Position{base, base};
        if (m_board.tiling.isRooms() && stated.counting != Counting::Exact && m_board.grid.contains(at))
            at = cellOfRoom(at);
        return m_board.grid.contains(at) ? std::optional(EndSet{{at}, EndOrigin::Given}) : std::nullopt;
    }

    void proposeStated()
    {
        for (const int base : {0, 1}) {
            for (const bool isColumnFirst : {false, true}) {
                const auto start = m_hints.start ? cellStated(*m_hints.start, isColumnFirst, base) : std::nullopt;
                const auto end = m_hints.end ? cellStated(*m_hints.end, isColumnFirst, base) : std::nullopt;
                Evidence evidence =
                    Evidence().add(Clues::otherCounting, Clues::otherCountingFromOne * base + isColumnFirst);
                if (start && end) {
                    add({.placed = {*start, *end}, .evidence = evidence.add(Clues::stated)});
                } else if (start && !m_hints.end) {
                    const auto opening = openingsBeside(start->cells.front(), OpeningCells::All);
                    evidence.add(Clues::stated, Clues::statedOneEnd)
                        .add(opening ? opening->second : Evidence().add(Clues::halfMarked));
                    add({.placed = {*start, opening ? opening->first : m_guess.end}, .evidence = evidence});
                } else if (end && !m_hints.start) {
                    add({.placed = {m_guess.start, *end},
                         .evidence = evidence.add(Clues::stated, Clues::statedOneEnd).add(Clues::halfMarked)});
                }
            }
        }
    }

    void proposeGuesses()
    {
        if (m_lone.size() > 1) {
            add({.unclear = m_lone});
            return;
        }
        Evidence evidence;
        if (m_guess.start.origin == EndOrigin::Opening)
            evidence.addMeasured(Clues::opening, static_cast<double>(m_board.grid.size().cells()),
                                 Clues::openingForBothEnds);
        add({.placed = m_guess, .evidence = evidence});
    }

    const LegendDraft& m_draft;
    const Board& m_board;
    const Hints& m_hints;
    std::optional<Cell> m_namedStart;
    std::optional<Cell> m_namedEnd;
    bool m_needsEnd; ///< A route needs none among items, or if a rule says where it ends.
    Ends m_guess;
    std::vector<Cell> m_lone; ///< The symbols that occur once, in reading order.
    std::vector<Cell> m_rare; ///< The symbols that repeat, but are rare enough to be marks.
    std::optional<std::vector<std::vector<Position>>> m_openings; ///< They are found when they are first needed.
    std::vector<EndChoice> m_choices;
};

} // namespace

std::vector<EndChoice> proposeEnds(const LegendDraft& draft, const Cells& cells, const Setup& setup)
{
    if (cells.ends || (cells.fixedLegend && !cells.fixedLegend->hasEnds))
        return {{.placed = cells.ends.value_or(Ends())}};
    return EndProposer(draft, cells, setup.rules).propose();
}

} // namespace gridwright
