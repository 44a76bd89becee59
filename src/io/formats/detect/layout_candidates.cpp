#include "io/formats/detect/layout_candidates.h"

#include "core/grid/numbers.h"
#include "core/rules/rule_table.h"
#include "io/formats/detect/surroundings.h"

#include <cmath>
#include <queue>

namespace gridwright {

namespace {

constexpr std::size_t mostGrids = 2000;

/// On a floor of spaces, a line of another width counts as even if the rows know this share of its symbols.
constexpr double leastKnownShareOfShortRow = 0.5;

class LayoutProposer {
public:
    LayoutProposer(const LineSurvey& survey, const Setup& setup) : m_survey(survey), m_setup(setup)
    {
        for (int line = 0; line <= lastLine(); ++line)
            m_filledLines += isFilled(line) ? 1 : 0;
    }

    LayoutCandidates propose()
    {
        if (m_setup.part.lines) {
            proposeLines(*m_setup.part.lines);
        } else {
            proposeExactBlocks();
            proposeRuns();
        }
        if (m_candidates.empty() && !m_setup.format.isEmpty())
            proposeLines({m_survey.skipBlanks(0, 1), m_survey.skipBlanks(lastLine(), -1)});
        return std::move(m_candidates);
    }

private:
    int lastLine() const { return m_survey.file().lineCount() - 1; }
    bool isFilled(int line) const { return m_survey.is(line, LineKind::Row) || m_survey.is(line, LineKind::Words); }

    std::vector<RowModel> splitsOf(LineRange run) const
    {
        const Letters letters = rulesReadLetters(m_setup.rules) ? Letters::AreCells : Letters::AreUnusual;
        std::vector<RowModel> models = proposeSplits(m_survey, run, letters);
        std::erase_if(models, [this](const RowModel& model) { return !allowsSplit(m_setup.format, model.split()); });
        if (models.empty())
            models.emplace_back(m_survey, run, Split{' '}, letters);
        return models;
    }

    void add(LayoutCandidate candidate)
    {
        candidate.evidence = weigh(candidate);
        m_candidates.emplace(candidate.lines().first, std::move(candidate));
    }

    void proposeLines(LineRange lines)
    {
        lines.last = std::min(lines.last, lastLine());
        if (lines.count() > 0 && m_survey.skipBlanks(lines.first, 1) <= lines.last)
            add({{lines}, splitsOf(lines)});
    }

    void proposeExactBlocks()
    {
        constexpr int searched = 200;
        for (int line = 0, since = 0; line <= lastLine() && since < searched && m_candidates.size() < mostGrids;
             ++line, ++since) {
            std::optional<Block> block = blockWithExactHeader(m_survey, line);
            if (!block || !allowsSplit(m_setup.format, block->split))
                continue;
            const LineRange lines{block->lines.front(), block->lines.back()};
            const bool isBlank = m_survey.skipBlanks(lines.first, 1) > lines.last;
            add({{lines},
                 {RowModel(m_survey, isBlank ? LineRange{line, line} : lines, block->split, Letters::AreUnusual)},
                 std::move(block)});
            line = lines.last;
            since = 0;
        }
    }

    /// Returns the range around `line` that belongs to no candidate. It is empty if `line` belongs to one.
    LineRange freeAround(int line) const
    {
        const auto after = m_candidates.upper_bound(line);
        const int first = after == m_candidates.begin() ? 0 : std::prev(after)->second.lines().last + 1;
        if (first > line)
            return {};
        return {first, after == m_candidates.end() ? lastLine() : after->first - 1};
    }

    /// Grows each run of lines that look like rows into a candidate. The largest run goes first.
    void proposeRuns()
    {
        const auto sizeOf = [this](LineRange run) {
            const std::size_t bytes = spanning(m_survey.content(run.first), m_survey.content(run.last)).size();
            return std::tuple(run.count() > 1, run.count() > 1 || numbersOfLine(m_survey.content(run.first)).empty(),
                              bytes, -run.first);
        };
        const auto isSmaller = [&](LineRange a, LineRange b) { return sizeOf(a) < sizeOf(b); };
        std::priority_queue<LineRange, std::vector<LineRange>, decltype(isSmaller)> runs(isSmaller);
        const auto queueRunsIn = [&](LineRange lines) {
            for (int line = lines.first; line <= lines.last; ++line) {
                const int first = line;
                while (line <= lines.last && m_survey.is(line, LineKind::Row))
                    ++line;
                if (line > first)
                    runs.push({first, line - 1});
            }
        };
        for (int line = 0; line <= lastLine(); ++line) {
            if (const LineRange free = freeAround(line); free.count() > 0) {
                queueRunsIn(free);
                line = free.last;
            }
        }
        while (!runs.empty() && m_candidates.size() < mostGrids) {
            const LineRange run = runs.top();
            runs.pop();
            const LineRange bounds = freeAround(run.first);
            if (bounds.last < run.last)
                continue;
            std::vector<RowModel> models = splitsOf(run);
            Extent extent = extentOf(m_survey, models.front(), run, bounds);
            LineRange taken = extent.lines;
            while (taken.first > run.first && models.front().isHeading(taken.first - 1))
                --taken.first;
            add({std::move(extent), std::move(models)});
            for (const LineRange rest : {LineRange{run.first, taken.first - 1}, {taken.last + 1, run.last}}) {
                if (rest.count() > 0)
                    runs.push(rest);
            }
        }
    }

    Evidence weigh(const LayoutCandidate& candidate) const
    {
        const RowModel& model = candidate.model();
        const LineRange lines = candidate.lines();
        constexpr int sampled = 16;
        int filled = 0;
        int seen = 0;
        int uneven = 0;
        int pairs = 0;
        for (int line = lines.first; line <= lines.last; ++line) {
            if (!isFilled(line))
                continue;
            const bool isSampled = filled % (1 + lines.count() / sampled) == 0;
            ++filled;
            if (!isSampled)
                continue;
            const std::string_view text = m_survey.content(line);
            const std::size_t numbers = numbersOfLine(text).size();
            ++seen;
            if (model.widthOf(line) != model.width() &&
                (!model.floorIsSpaces() || model.knownShareOf(line) < leastKnownShareOfShortRow))
                ++uneven;
            const bool isOneValue = text.size() <= 2 && numberOf(text) && lines.count() * 2 < m_filledLines;
            const bool isPosition = numbers > 0 && (text.starts_with('(') || (lines.count() == 1 && numbers <= 2));
            if (isOneValue || isPosition)
                ++pairs;
        }
        const int above = m_survey.skipBlanks(lines.first - 1, -1);
        SizeHeader header{headerOfLine(above >= 0 ? m_survey.content(above) : "").numbers};

        Evidence evidence = model.weighSymbols();
        evidence.add(Clues::evenRows, 1 - shareOf(uneven, seen));
        evidence.addMeasured(Clues::ragged, shareOf(uneven, seen), Clues::raggedByRowsSeen.at(seen));
        evidence.add(Clues::size, std::log2(std::max(1.0, 1.0 * filled * model.width())));
        evidence.addIf(filled > 1 && model.width() > 1, Clues::area);
        evidence.addIf(m_survey.is(above, LineKind::Fence) &&
                           m_survey.is(m_survey.skipBlanks(lines.last + 1, 1), LineKind::Fence),
                       Clues::fenced);
        evidence.addIf(m_survey.isBetweenWalls(lines.first, lines.last), Clues::betweenWalls);
        const bool headerFits = !header.numbers.empty() && header.fitTo({model.width(), filled});
        evidence.addIf(headerFits, Clues::headerFits);
        evidence.addIf(candidate.exactBlock.has_value(), Clues::ownFormat);
        evidence.addIf(pairs == seen && seen > 0 && m_filledLines > filled, Clues::positions);
        return evidence.add(Clues::linesLeft, shareOf(m_filledLines - filled - (headerFits ? 1 : 0), m_filledLines));
    }

    const LineSurvey& m_survey;
    const Setup& m_setup;
    int m_filledLines = 0;
    LayoutCandidates m_candidates;
};

} // namespace

LayoutCandidates proposeLayouts(const LineSurvey& survey, const Setup& setup)
{
    return LayoutProposer(survey, setup).propose();
}

Format::Rows rowsOfSplit(Split split)
{
    return split.separator == 0 ? Format::Rows::Characters : Format::Rows::SeparatedValues;
}

bool allowsSplit(const QString& formatName, Split split)
{
    const Format* const format = findFormat(formatName);
    return !format || format->rows == Format::Rows::AnyWay || format->rows == rowsOfSplit(split);
}

} // namespace gridwright
