#include "io/formats/detect/layout.h"

#include "core/grid/numbers.h"
#include "core/rules/rule_table.h"
#include "io/formats/detect/extent.h"
#include "io/formats/detect/queries.h"
#include "io/formats/detect/surroundings.h"
#include "io/formats/format.h"

#include <cmath>
#include <queue>

namespace gridwright {

namespace {

constexpr std::size_t mostGrids = 2000;

/// On a floor of spaces, a line of another width counts as even if the rows know this share of its symbols.
constexpr double leastKnownShareOfShortRow = 0.5;
/// Two grids are mazes of one file only if the better one knows this share of the symbols in a row of the other.
constexpr double leastKnownShareOfOtherMaze = 0.6;

/// Lines that may be a grid.
struct Candidate {
    Extent extent;
    std::vector<RowModel> models; ///< The best way to split the lines, and the second best if there is one.
    std::optional<Block> exactBlock;
    Evidence evidence;

    LineRange lines() const { return extent.lines; }
    const RowModel& model() const { return models.front(); }
    Split split() const { return exactBlock ? exactBlock->split : model().split(); }
    double points() const { return evidence.total(); }
};

Format::Rows rowsOfSplit(Split split)
{
    return split.separator == 0 ? Format::Rows::Characters : Format::Rows::SeparatedValues;
}

/// Whether a format, if one is named, can have lines that split in that way.
bool allowsSplit(const QString& formatName, Split split)
{
    const Format* const format = findFormat(formatName);
    return !format || format->rows == Format::Rows::AnyWay || format->rows == rowsOfSplit(split);
}

/// Whether the file with that block would be read in the format even if it were not named.
bool isFoundAnyway(const QString& formatName, const TextFile& file, const Block& block, const FilePart& part)
{
    const QByteArray noBytes;
    const Control control;
    const Input input{.bytes = noBytes, .file = file, .block = block, .control = control, .part = part};
    const auto found = std::ranges::find_if(
        allFormats(), [&input](const Format& format) { return format.isText && format.recognises(input); });
    return found->info.name == formatName;
}

/// The usual wall, and the ASCII characters that the rules give a role.
std::string charactersUnder(const Rules& rules)
{
    std::string characters = "#";
    for (char character = '!'; character <= '~'; ++character) {
        if (roleUnderRules(rules, {&character, 1}))
            characters += character;
    }
    return characters;
}

/// Finds every range of lines that may be a grid, weighs each, and chooses one.
class LayoutFinder {
public:
    LayoutFinder(const TextFile& file, const Setup& setup)
        : m_survey(file), m_setup(setup), m_queries(findQueries(m_survey))
    {
        if (m_queries && setup.part.lines && setup.part.lines->last >= m_queries->lines.first)
            m_queries.reset();
        if (m_queries)
            m_survey.takeAsQueries(m_queries->lines);
        if (const std::optional<int> header = m_queries ? m_queries->countingHeader : std::nullopt)
            m_survey.takeAsQueries({*header, *header});
        if (rulesReadLetters(setup.rules))
            m_survey.takeAsRows(charactersUnder(setup.rules));
        for (int line = 0; line < file.lineCount(); ++line)
            m_filledLines += isFilled(line) ? 1 : 0;
    }

    LayoutChoice choose()
    {
        if (m_setup.part.lines) {
            proposeLines(*m_setup.part.lines);
        } else {
            proposeExactBlocks();
            proposeRuns();
        }
        if (m_candidates.empty() && !m_setup.format.isEmpty())
            proposeLines({m_survey.skipBlanks(0, 1), m_survey.skipBlanks(lastLine(), -1)});
        if (m_candidates.empty())
            return {};

        const Candidate& best =
            std::ranges::max_element(m_candidates, {}, [](const auto& entry) { return entry.second.points(); })->second;
        std::vector<const Candidate*> mazes;
        for (const auto& [first, candidate] : m_candidates) {
            if (&candidate == &best || isSameKindOfGrid(candidate, best))
                mazes.push_back(&candidate);
        }
        const int maze =
            m_setup.part.maze > 0 ? std::min(m_setup.part.maze, static_cast<int>(mazes.size())) : firstWholeMaze(mazes);
        const Candidate& chosen = *mazes[maze - 1];
        LayoutChoice choice{
            .evidence =
                chosen.evidence.without(Clues::evenRows).add(chosen.model().splitEvidence().without(Clues::linesLeft)),
            .isGrid = best.points() >= Clues::leastForAGrid,
            .mazes = static_cast<int>(mazes.size()),
            .maze = maze};
        LineRange explained{chosen.lines().first - 1, chosen.lines().last};
        choice.block = blockOf(chosen, mazes, explained);
        proposeOthers(chosen, mazes, explained, choice.others);
        return choice;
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

    void add(Candidate candidate)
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

    Evidence weigh(const Candidate& candidate) const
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

    /// Counts the ASCII characters that occur exactly once, as the marks of the ends do.
    std::ptrdiff_t loneCharactersIn(const Candidate& candidate) const
    {
        constexpr std::size_t mostBytes = 1 << 20;
        const std::vector<std::string_view>& lines = m_survey.file().lines;
        std::array<int, 256> counts{};
        for (const char byte :
             spanning(lines[candidate.lines().first], lines[candidate.lines().last]).substr(0, mostBytes))
            ++counts[static_cast<unsigned char>(byte)];
        return std::count(counts.begin() + '!', counts.begin() + '~' + 1, 1);
    }

    /// Returns the number of the maze to open. The text of an exercise may show pieces without ends before its first
    /// whole maze.
    int firstWholeMaze(const std::vector<const Candidate*>& mazes) const
    {
        constexpr int mostSkipped = 8;
        if (mazes.size() == 1 || loneCharactersIn(*mazes.front()) > 0)
            return 1;
        for (int index = 1; index < std::ssize(mazes) && index <= mostSkipped; ++index) {
            if (loneCharactersIn(*mazes[index]) >= 2)
                return index + 1;
        }
        return 1;
    }

    static bool isSameKindOfGrid(const Candidate& candidate, const Candidate& best)
    {
        const int rows = candidate.lines().count();
        const int width = candidate.model().width();
        const bool isLargeEnough = (rows > 2 && width > 2) || (rows > 1 && width == best.model().width());
        const bool standsOutAsWell =
            candidate.evidence.pointsOf(Clues::fenced) >= best.evidence.pointsOf(Clues::fenced) ||
            candidate.evidence.pointsOf(Clues::betweenWalls) > 0;
        return isLargeEnough && standsOutAsWell && candidate.split() == best.split() &&
               candidate.points() >= Clues::leastForAGrid &&
               best.model().knownShareOf(candidate.model().seed()) >= leastKnownShareOfOtherMaze;
    }

    Block blockOf(const Candidate& chosen, const std::vector<const Candidate*>& mazes, LineRange& explained) const
    {
        const LineRange lines = chosen.lines();
        const auto place = std::ranges::find(mazes, &chosen);
        const LineRange bounds{place == mazes.begin() ? 0 : place[-1]->lines().last + 1,
                               &chosen == mazes.back() ? lastLine() : place[1]->lines().first - 1};
        Block block =
            chosen.exactBlock ? *chosen.exactBlock : blockAt(m_survey, chosen.model(), lines, bounds, explained);
        if (m_queries && m_survey.skipBlanks(lines.last + 1, 1) == m_queries->lines.first)
            takeEndsFromQueries(m_survey, *m_queries, block.hints);
        block.hints.readPhrases(textAround(m_survey, lines));
        if (m_setup.part.lines)
            std::erase_if(block.warnings,
                          [](const auto& issue) { return issue.kind == FormatIssue::Kind::SkippedLine; });
        else if (mazes.size() == 1)
            warnOfOtherData(chosen, explained, block);
        return block;
    }

    /// Prose around a grid is normal. Many other lines suggest that the file is in an unknown format.
    void warnOfOtherData(const Candidate& chosen, LineRange explained, Block& block) const
    {
        int others = 0;
        int first = 0;
        for (int line = lastLine(); line >= 0; --line) {
            if (m_survey.is(line, LineKind::Row) && (line < explained.first || line > explained.last)) {
                ++others;
                first = line;
            }
        }
        const bool isCounted =
            block.header && block.header->fits && block.header->numbers.size() == 2 && block.split.separator == 0;
        const bool standsOut = chosen.exactBlock || isCounted || chosen.evidence.pointsOf(Clues::fenced) > 0 ||
                               chosen.evidence.pointsOf(Clues::betweenWalls) > 0;
        constexpr int mostRowsPerOtherLine = 3;
        if (!standsOut && others > 1 && others * mostRowsPerOtherLine >= chosen.lines().count())
            block.warnings.push_back({FormatIssue::Kind::MuchUnread, first + 1});
    }

    void proposeOthers(const Candidate& chosen, const std::vector<const Candidate*>& mazes, LineRange explained,
                       std::vector<Proposal>& others) const
    {
        using Topic = Proposal::Topic;
        for (std::size_t index = 0; index < std::min<std::size_t>(mazes.size(), mostMazesOffered); ++index) {
            if (mazes[index] != &chosen)
                others.push_back({.topic = Topic::Maze,
                                  .choice = {.part = {.maze = static_cast<int>(index) + 1}},
                                  .evidence = mazes[index]->evidence});
        }
        for (const Extent::Other& other : chosen.extent.closeCalls)
            others.push_back({.topic = Topic::Lines,
                              .choice = {.part = {.lines = other.lines}},
                              .evidence = other.evidence,
                              .behind = std::abs(other.evidence.total()),
                              .isClose = true});
        for (const auto& [first, candidate] : m_candidates) {
            const double behind = chosen.points() - candidate.points();
            if (candidate.points() >= Clues::leastForAGrid && (first < explained.first || first > explained.last) &&
                mazes.size() == 1)
                others.push_back({.topic = Topic::Lines,
                                  .choice = {.part = {.lines = candidate.lines()}},
                                  .evidence = candidate.evidence,
                                  .behind = behind,
                                  .isClose = behind < Clues::clear});
        }
        if (chosen.models.size() > 1) {
            const RowModel& other = chosen.models[1];
            const double behind = chosen.model().splitEvidence().total() - other.splitEvidence().total();
            others.push_back({.topic = Topic::Format,
                              .choice = {.format = plainFormat(rowsOfSplit(other.split())).info.name},
                              .evidence = other.splitEvidence(),
                              .behind = behind,
                              .isClose = behind < Clues::clearOnLines});
        }
    }

    LineSurvey m_survey;
    const Setup& m_setup;
    std::optional<Queries> m_queries;
    int m_filledLines = 0;
    std::map<int, Candidate> m_candidates; ///< The key is the first line. No two candidates overlap.
};

} // namespace

LayoutChoice chooseLayout(const TextFile& file, const Setup& setup)
{
    // Naming the format that would be found anyway must not change any cell, so the first try ignores the name.
    Setup open = setup;
    open.format.clear();
    LayoutChoice choice = LayoutFinder(file, open).choose();
    if (setup.format.isEmpty())
        return choice;
    if (choice.block.lines.empty() || (!allowsSplit(setup.format, choice.block.split) &&
                                       !isFoundAnyway(setup.format, file, choice.block, setup.part)))
        choice = LayoutFinder(file, setup).choose();
    std::erase_if(choice.others, [](const Proposal& other) { return other.topic == Proposal::Topic::Format; });
    return choice;
}

} // namespace gridwright
