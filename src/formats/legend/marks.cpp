#include "formats/legend/inference.h"
#include "formats/legend/legend_draft.h"

// Which symbols mark the start and the end.

namespace gridwright {

namespace {

struct UsualPair {
    std::string_view starts;
    std::string_view ends;
};
constexpr std::array<UsualPair, 5> usualPairs{
    {{"Ss", "EeGgFfXx"}, {"Aa", "BbZz"}, {"Pp", "."}, {"oO", "xX"}, {"2", "3"}}};

class MarkChooser {
public:
    explicit MarkChooser(LegendDraft& draft) : m_draft(draft)
    {
        const std::vector<Cell> open = draft.openSymbols();
        m_hasSpaces = draft.count(" ") > 0 || draft.board.tiling.isRooms();
        // The commonest symbol is the floor. A route may have covered most of it, and so does not count.
        const auto floor = std::find_if(open.begin(), open.end(), [&](Cell cell) { return text(cell) != "*"; });
        if (!m_hasSpaces && floor != open.end() && !isLone(*floor))
            m_floor = *floor;
        for (const Cell cell : open) {
            if (isLone(cell) && !isOneOfThese(cell, " 0.-"))
                m_lone.push_back(cell);
        }
        // A third lone symbol may be a route of one cell.
        if (m_lone.size() > 2)
            std::erase_if(m_lone, [&](Cell cell) { return text(cell) == "*"; });
    }

    /// Returns the symbols that may be marks, if it cannot tell which are.
    std::vector<Cell> choose(bool needsStart, bool needsEnd)
    {
        if (!needsStart && !needsEnd)
            return {};
        if (choosePair(true, needsStart, needsEnd))
            return {};
        if (needsStart && needsEnd && m_lone.size() == 2 && !repeatsStart()) {
            const bool isReversed = isOneOfThese(m_lone[0], "XxEeGg*") || isOneOfThese(m_lone[1], "Ss");
            m_draft.settle(m_lone[isReversed ? 1 : 0], Role::Start);
            m_draft.settle(m_lone[isReversed ? 0 : 1], Role::End);
            return {};
        }
        if (choosePair(false, needsStart, needsEnd))
            return {};
        if (needsStart != needsEnd && m_lone.size() == 1) {
            m_draft.settle(m_lone[0], needsStart ? Role::Start : Role::End);
            return {};
        }
        // Half a pair is kept, so that a job can say which end is missing.
        const std::optional<Cell> start =
            needsStart ? markAmong(m_lone.size() == 1 ? "SsAP" : "Ss", false) : std::nullopt;
        const std::optional<Cell> end =
            needsEnd && !start ? markAmong(needsStart && m_lone.size() > 1 ? "EeXx" : "EeGgFfXx", needsStart)
                               : std::nullopt;
        if (start || end)
            m_draft.settle(start ? *start : *end, start ? Role::Start : Role::End);
        return start || end ? std::vector<Cell>() : m_lone;
    }

private:
    const std::string& text(Cell cell) const { return m_draft.tally(cell).text; }
    bool isLone(Cell cell) const { return m_draft.tally(cell).count == 1; }
    bool isOneOfThese(Cell cell, std::string_view letters) const
    {
        return text(cell).size() == 1 && isOneOf(text(cell)[0], letters);
    }
    bool repeatsStart() const { return m_draft.open("S") && m_draft.count("S") > 1 && markAmong("S", false); }

    /// The first of the letters that occurs once, or else the first that occurs and is not the floor.
    std::optional<Cell> markAmong(std::string_view letters, bool mustBeLone) const
    {
        std::optional<Cell> repeated;
        for (const char& letter : letters) {
            const std::optional<Cell> cell = m_draft.open({&letter, 1});
            if (cell && isLone(*cell))
                return cell;
            if (cell && !repeated && !mustBeLone &&
                (cell != m_floor || (isOneOf(letter, "SEG") && m_draft.tally(*cell).count <= 4)))
                repeated = cell;
        }
        return repeated;
    }

    /// P and one other mark with a chain of dots between them are a solved maze, not Pac-Man and his food.
    bool dotsJoinLoneSymbols(Cell dot) const
    {
        if (m_lone.size() != 2)
            return false;
        Board board = m_draft.board;
        board.ends = {{{m_draft.tally(m_lone[0]).first}}, {{m_draft.tally(m_lone[1]).first}}};
        return formsRoute(board, dot, m_draft.tally(dot).count);
    }

    bool choosePair(bool startIsLone, bool needsStart, bool needsEnd)
    {
        const bool isBinary = m_draft.count("0") + m_draft.count("1") > 0;
        for (const UsualPair& pair : usualPairs) {
            const std::optional<Cell> named = m_draft.board.legend.preferred(Role::Start);
            const bool isNamed = named && isOneOfThese(*named, pair.starts);
            const std::optional<Cell> start = isNamed ? named : markAmong(pair.starts, startIsLone);
            const std::optional<Cell> end = markAmong(pair.ends, false);
            if (!start || !end || (pair.starts == "2" && !isBinary))
                continue;
            if (pair.ends == "." && ((!m_hasSpaces && m_lone.size() == 2) || dotsJoinLoneSymbols(*end)))
                continue;
            m_draft.settle(*start, needsStart || isNamed ? Role::Start : Role::Floor);
            m_draft.settle(*end, needsEnd ? Role::End : Role::Floor);
            return true;
        }
        return false;
    }

    LegendDraft& m_draft;
    bool m_hasSpaces = false;
    std::optional<Cell> m_floor;
    std::vector<Cell> m_lone; ///< In reading order.
};

} // namespace

void chooseEnds(LegendDraft& draft, const Cells& cells, const GivenEnds& given, std::vector<FormatIssue>& warnings)
{
    Board& board = draft.board;
    const bool infers = !cells.ends && (!cells.fixedLegend || cells.fixedLegend->hasEnds);
    std::vector<Cell> unclear;
    if (infers)
        unclear = MarkChooser(draft).choose(!board.legend.preferred(Role::Start), !board.legend.preferred(Role::End));
    // Among items a route needs no end, so one mark alone is its start.
    const bool hasItems = board.legend.preferred(Role::Item).has_value();
    if (hasItems && unclear.size() == 1 && !given.start && !board.legend.preferred(Role::Start))
        draft.settle(std::exchange(unclear, {}).front(), Role::Start);
    board.ends = {{draft.cellsOf(Role::Start)}, {draft.cellsOf(Role::End)}};

    if (!unclear.empty() && !(given.start && given.end)) {
        QStringList texts;
        for (const Cell cell : unclear)
            texts << toQString(draft.tally(cell).text);
        warnings.push_back({FormatIssue::Kind::UnclearEnds, 0, draft.tally(unclear[0]).first, texts});
    }
    const bool isUnmarked = board.ends.start.cells.empty() && board.ends.end.cells.empty();
    if (infers && isUnmarked && unclear.size() < 2) {
        board.ends = guessEnds(board);
        if (board.ends.end.cells == std::vector{given.start.value_or(Position{-1, -1})} ||
            board.ends.start.cells == std::vector{given.end.value_or(Position{-1, -1})})
            std::swap(board.ends.start, board.ends.end);
        if (hasItems)
            board.ends.end = {};
    }

    const auto complete = [&](EndSet& set, Role role, std::optional<Position> place, const EndSet& stored) {
        if (place) {
            set = {{*place}, EndOrigin::Given};
            while (const std::optional<Cell> mark = board.legend.preferred(role))
                draft.settle(*mark, Role::Floor);
        } else if (set.cells.empty()) {
            set = stored;
        }
    };
    const Ends stored = cells.ends.value_or(Ends());
    complete(board.ends.start, Role::Start, given.start, stored.start);
    complete(board.ends.end, Role::End, given.end, stored.end);
}

} // namespace gridwright
