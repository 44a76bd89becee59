#include "io/formats/legend/doubts.h"

#include "io/formats/legend/ends.h"
#include "io/formats/legend/named_symbols.h"
#include "io/formats/legend/rule_symbols.h"
#include "io/formats/legend/usual_symbols.h"

namespace gridwright {

namespace {

/// Each function looks for one kind of doubt, and returns its warning if it applies.
class DoubtFinder {
public:
    using Kind = FormatIssue::Kind;

    DoubtFinder(const Interpretation& meaning, const Cells& cells, const Setup& setup, const GivenEnds& given)
        : m_meaning(meaning), m_board(meaning.board()), m_cells(cells), m_setup(setup), m_given(given)
    {
    }

    /// Returns only the first doubt that applies, because naming the ends settles them all.
    std::optional<FormatIssue> aboutEnds(const GridSample& sample) const
    {
        const Ends& ends = m_board.ends;
        const Hints& hints = m_cells.hints;
        if (const std::vector<Cell>& marks = m_meaning.ends().unclear;
            !marks.empty() && !(m_given.start && m_given.end))
            return FormatIssue{Kind::UnclearEnds, 0, tally(marks.front()).first, textsOf(marks)};
        if (guessFails(m_meaning))
            return FormatIssue{Kind::GuessOnWall};
        if (ends.start.origin == EndOrigin::Corner && ends.end.origin == EndOrigin::Marked && !ends.end.cells.empty())
            return FormatIssue{Kind::StartGuessed, 0, ends.start.cells.front(), {cellDetail(ends.start.cells.front())}};
        if ((ends.start.isGuessed() || ends.end.isGuessed()) && hints.unreadNumbers > 0)
            return FormatIssue{Kind::UnreadNumbers, hints.unreadNumbers};
        if (hints.secondQuery > 0 && m_meaning.evidence.pointsOf(Clues::stated) > 0 && !(m_given.start && m_given.end))
            return FormatIssue{Kind::SeveralQueries, hints.secondQuery};
        if (const std::optional<Position> corner = sealedCorner(); corner && !isMazeInPieces(sample))
            return FormatIssue{Kind::SealedGuess, 0, corner, {cellDetail(*corner)}};
        return aboutRepeatedEnd();
    }

    std::optional<FormatIssue> aboutCosts() const
    {
        if (m_meaning.walls().hasCosts && m_board.legend.preferred(Role::Route))
            return FormatIssue{Kind::CostsHidden};
        return std::nullopt;
    }

    /// A capital letter that was taken for the floor would be a door if the grid had another floor.
    std::optional<FormatIssue> aboutDoors() const
    {
        const std::optional<Cell> floor = m_board.legend.preferred(Role::Floor);
        if (!m_setup.rules.lettersAreKeys || !floor)
            return std::nullopt;
        const std::string& text = m_board.legend[*floor].text;
        const bool isCapital = otherCaseOf(text) && toQString(text).isUpper();
        if (isCapital && usualAsFloor(text) == 0 && !hasGivenRole(m_setup, text))
            return FormatIssue{Kind::LetterAsFloor, 0, {}, {toQString(text)}};
        return std::nullopt;
    }

    std::optional<FormatIssue> aboutUnknownSymbols(const GridSample& sample) const
    {
        const std::vector<Cell>& unknown = m_meaning.unknownSymbols();
        if (unknown.empty() || m_setup.walls)
            return std::nullopt;
        std::int64_t count = 0;
        for (const Cell cell : unknown)
            count += tally(cell).count;
        constexpr int fewCells = 3;
        const bool areItems = unknown.size() == 1 && sample.isScattered(unknown.front());
        const bool isMuch =
            !areItems && count > fewCells && shareOf(count, m_cells.grid.size().cells()) > Clues::muchUnexplained;
        const Position at = tally(unknown.front()).first;
        return FormatIssue{isMuch ? Kind::MuchUnknown : Kind::UnknownSymbols, lineOfCell(m_cells, at), at,
                           textsOf(unknown)};
    }

private:
    const Tally& tally(Cell cell) const { return m_meaning.draft().tally(cell); }

    QStringList textsOf(const std::vector<Cell>& cells) const
    {
        QStringList texts;
        for (const Cell cell : cells)
            texts << toQString(tally(cell).text);
        return texts;
    }

    /// Returns a corner that was guessed as an end, but is shut in with only a small part of the floor. In a grid world
    /// the corners are the ends by definition, and under other rules a route may leave such a pocket.
    std::optional<Position> sealedCorner() const
    {
        const Ends& ends = m_board.ends;
        if (ends.start.cells.empty() || ends.end.cells.empty() || isGridWorld(m_cells) || m_setup.rules != Rules())
            return std::nullopt;
        // The reader of pictures has its own doubts about the ends.
        if (m_cells.picture || m_cells.ends)
            return std::nullopt;
        std::int64_t floor = 0;
        for (const Symbol& symbol : m_board.legend.symbols())
            floor += isBlocking(symbol.role) ? 0 : m_meaning.draft().count(symbol.text);
        constexpr double mostCellsSearched = 1024;
        const auto mostCells =
            static_cast<std::size_t>(std::min(Clues::largestPocket * static_cast<double>(floor), mostCellsSearched));
        for (const auto& [end, otherEnd] : {std::pair(&ends.start, &ends.end), {&ends.end, &ends.start}}) {
            if (end->origin == EndOrigin::Corner && isSealedIn(m_board, *end, *otherEnd, mostCells))
                return end->cells.front();
        }
        return std::nullopt;
    }

    /// Whether a wall runs round the grid, and no part of the floor inside it is the main one. A pocket is then only
    /// one of the pieces of a maze without a path, and no sign that the guess has missed the maze.
    bool isMazeInPieces(const GridSample& sample) const
    {
        const SymbolSet walls = m_board.legend.blockingTable();
        return sample.borderShare(walls) == 1 && sample.cutOffShare(walls) >= Clues::cutOffWithoutMainPart;
    }

    /// A symbol such as 3 or $ that repeats may be the ends, but it may just as well be a kind of ground or an item.
    std::optional<FormatIssue> aboutRepeatedEnd() const
    {
        const std::optional<Cell> mark = m_meaning.ends().endMark;
        const Evidence& evidence = m_meaning.evidence;
        if (!mark || m_given.end || evidence.pointsOf(Clues::repeatedMark) == 0 ||
            evidence.pointsOf(Clues::pellets) > 0)
            return std::nullopt;
        const Tally& end = tally(*mark);
        if (end.count == 1 || usualAsEnd(end.text) >= Usual::repeatableMark || end.text == m_cells.hints.endSymbol)
            return std::nullopt;
        return FormatIssue{.kind = Kind::RepeatedEnd,
                           .line = lineOfCell(m_cells, end.first),
                           .at = end.first,
                           .details = {toQString(end.text)},
                           .confirmation = Setup{.end = toQString(end.text)}};
    }

    const Interpretation& m_meaning;
    const Board& m_board;
    const Cells& m_cells;
    const Setup& m_setup;
    const GivenEnds& m_given;
};

} // namespace

std::vector<FormatIssue> warningsAbout(const Interpretation& meaning, const Cells& cells, const Setup& setup,
                                       const GivenEnds& given, const GridSample& sample)
{
    const DoubtFinder finder(meaning, cells, setup, given);
    std::vector<FormatIssue> warnings;
    for (const std::optional<FormatIssue>& warning :
         {finder.aboutEnds(sample), finder.aboutCosts(), finder.aboutDoors(), finder.aboutUnknownSymbols(sample)}) {
        if (warning)
            warnings.push_back(*warning);
    }
    return warnings;
}

bool guessFails(const Interpretation& meaning)
{
    return meaning.evidence.pointsOf(Clues::guessOnWall) < 0;
}

bool isGridWorld(const Cells& cells)
{
    return std::ranges::all_of(cells.symbols.tallies(),
                               [](const Tally& symbol) { return symbol.text == "0" || symbol.text == "1"; });
}

int lineOfCell(const Cells& cells, Position at)
{
    return at.row < std::ssize(cells.layout.lineOfRow) ? cells.layout.lineOfRow[at.row] : 0;
}

} // namespace gridwright
