#include "io/formats/detect/extent.h"

#include "core/grid/grid_limits.h"

namespace gridwright {

namespace {

/// Grows a grid upwards and downwards from one line that is certainly a row. A piece is a run of rows, and a gap is the
/// lines between two pieces. The evidence decides whether the grid continues across each gap.
///
///   Maze 3      not a row
///   #######     piece
///   #S    #     piece, with the seed
///               gap
///   #    E#     piece
///   #######     piece
///
/// `step` is -1 for upwards and +1 for downwards.
class ExtentFinder {
public:
    ExtentFinder(const LineSurvey& survey, const RowModel& model, LineRange run, LineRange bounds)
        : m_survey(survey), m_model(model), m_run(run), m_bounds(bounds)
    {
    }

    Extent find()
    {
        const LineRange core{endOfPiece(m_model.seed(), -1), endOfPiece(m_model.seed(), +1)};
        m_lines = core;
        grow(core, -1);
        grow(core, +1);

        Extent extent{m_lines};
        for (const auto& [step, edge, evidence] : m_closeCalls) {
            const LineRange other = step < 0 ? LineRange{edge, m_lines.last} : LineRange{m_lines.first, edge};
            if (other != m_lines && other.count() > 0)
                extent.closeCalls.push_back({other, evidence});
        }
        return extent;
    }

private:
    bool isFree(int line) const
    {
        return line >= m_bounds.first && line <= m_bounds.last && !m_survey.is(line, LineKind::Fence) &&
               !m_survey.is(line, LineKind::Query);
    }

    bool isRow(int line, int inner) const
    {
        if (!isFree(line) || m_survey.is(line, LineKind::Blank))
            return false;
        // To save time in a tall run, only the lines near its ends and the unusually short lines are weighed.
        constexpr int weighed = 24;
        constexpr std::size_t longestAlwaysWeighed = 8;
        const bool isDeep = line > m_run.first + weighed && line < m_run.last - weighed;
        if (isDeep && m_survey.content(line).size() * 2 > m_survey.content(m_model.seed()).size() &&
            m_survey.content(line).size() > longestAlwaysWeighed)
            return true;
        constexpr int mostWeighed = 2000;
        ++m_weighed;
        if (m_weighed > mostWeighed)
            return m_survey.is(line, LineKind::Row);
        return m_model.weighLine(line, inner).total() >= 0;
    }

    int endOfPiece(int line, int step) const
    {
        while (isRow(line + step, line))
            line += step;
        return line;
    }

    void noteIfClose(int step, int edge, const Evidence& evidence)
    {
        constexpr std::size_t most = 4;
        if (std::abs(evidence.total()) < Clues::clearOnLines && m_closeCalls.size() < most)
            m_closeCalls.emplace_back(step, edge, evidence);
    }

    void grow(LineRange piece, int step)
    {
        constexpr int mostSkippedLines = 4;
        int& edge = step < 0 ? m_lines.first : m_lines.last;
        while (m_lines.count() <= 2 * limits::gridSide) {
            Evidence gap;
            int next = m_survey.skipBlanks(edge + step, step);
            for (int skipped = 0; skipped < mostSkippedLines && isFree(next) && !isRow(next, edge); ++skipped) {
                gap.add(m_model.weighLine(next, edge));
                next = m_survey.skipBlanks(next + step, step);
            }
            // A single line of words after a gap is not a row, even if it fits. It can be one only if the grid has no
            // separators and no blank line comes before it.
            const bool isApart = m_survey.is(next - step, LineKind::Blank) || m_model.split().separator != 0;
            if (!isRow(next, edge) || (m_survey.is(next, LineKind::Words) && isApart && !isRow(next + step, next)))
                break;
            const int end = endOfPiece(next, step);
            const LineRange beyond{std::min(next, end), std::max(next, end)};
            gap.add(step < 0 ? weighGap(beyond, piece) : weighGap(piece, beyond));
            noteIfClose(step, gap.total() < 0 ? end : edge, gap);
            if (gap.total() < 0)
                break;
            edge = end;
            piece = beyond;
        }
        if (isFree(edge + step) && !m_survey.is(edge + step, LineKind::Blank))
            noteIfClose(step, edge + step, m_model.weighLine(edge + step, edge));
        if (edge != m_model.seed() && !m_survey.is(edge - step, LineKind::Blank))
            noteIfClose(step, edge - step, m_model.weighLine(edge, edge - step));
    }

    bool holdsStart(LineRange piece) const
    {
        return spanning(m_survey.content(piece.first), m_survey.content(piece.last)).find('S') !=
               std::string_view::npos;
    }

    /// Returns the number of rows that a header directly above `top` gives, or an empty list.
    std::vector<int> countsAbove(int top) const
    {
        std::vector<int> counts;
        const int line = m_survey.skipBlanks(top - 1, -1);
        if (line >= 0) {
            for (const std::string_view number : numbersOfLine(m_survey.content(line)))
                counts.push_back(valueOfDigits(number));
        }
        if (const auto width = std::ranges::find(counts, m_model.width()); counts.size() == 2 && width != counts.end())
            counts.erase(width);
        return counts.size() == 1 && !isRow(line, top) ? counts : std::vector<int>();
    }

    Evidence weighGap(LineRange above, LineRange below) const
    {
        const bool isBlank = m_survey.skipBlanks(above.last + 1, 1) == below.first;
        const int wholeParts =
            m_survey.isBetweenWalls(above.first, above.last) + m_survey.isBetweenWalls(below.first, below.last);
        const bool mayBeFloor = isBlank && m_model.floorIsSpaces() && wholeParts == 0;
        const bool isAsWide = m_model.widthOf(above.last) == m_model.widthOf(below.first);
        const int top = std::min(above.first, m_lines.first);
        const std::vector<int> counts = countsAbove(top);
        const auto isCounted = [&counts](int rows) { return std::ranges::count(counts, rows) > 0; };
        const int smallerHeight = std::min(above.count(), below.count());

        Evidence evidence;
        evidence.add(Clues::rowsGoOn).addIf(mayBeFloor, Clues::blankIsFloor);
        evidence.add(Clues::otherWidth, isAsWide || m_model.floorIsSpaces() ? 0 : Clues::otherWidthAcrossGap);
        evidence.addIf(wholeParts < 2 && m_survey.isBetweenWalls(top, below.last), Clues::wallsGoOn);
        evidence.addIf(isCounted(below.last - top + 1) || isCounted(above.last - top + 1 + below.count()),
                       Clues::counted);
        evidence.add(Clues::wholeAlready,
                     wholeParts + (isCounted(above.last - top + 1) ? Clues::wholeAlreadyByHeader : 0));
        if (!mayBeFloor && isBlank) {
            if (smallerHeight > 1 && above.count() == below.count())
                evidence.add(Clues::twoGrids);
            else if (smallerHeight > 2)
                evidence.add(Clues::twoGrids, Clues::twoGridsOfUnequalHeight);
        }
        return evidence.addIf(smallerHeight > 1 && holdsStart(above) && holdsStart(below), Clues::twoStarts);
    }

    const LineSurvey& m_survey;
    const RowModel& m_model;
    LineRange m_run;
    LineRange m_bounds;
    LineRange m_lines;
    mutable int m_weighed = 0;
    /// Each has its step, the line that would be the edge instead, and the evidence.
    std::vector<std::tuple<int, int, Evidence>> m_closeCalls;
};

} // namespace

Extent extentOf(const LineSurvey& survey, const RowModel& model, LineRange run, LineRange bounds)
{
    return ExtentFinder(survey, model, run, bounds).find();
}

} // namespace gridwright
