#include "io/formats/detect/layout.h"

#include "core/rules/rule_table.h"
#include "io/formats/detect/layout_candidates.h"
#include "io/formats/detect/queries.h"
#include "io/formats/detect/surroundings.h"
#include "io/formats/format.h"

#include <cmath>

namespace gridwright {

namespace {

/// Two grids are mazes of one file only if the better one knows this share of the symbols in a row of the other.
constexpr double leastKnownShareOfOtherMaze = 0.6;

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

/// Chooses one of the candidates, and offers the others.
class LayoutChooser {
public:
    LayoutChooser(const TextFile& file, const Setup& setup)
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
        m_candidates = proposeLayouts(m_survey, setup);
    }

    LayoutChoice choose()
    {
        if (m_candidates.empty())
            return {};

        const LayoutCandidate& best =
            std::ranges::max_element(m_candidates, {}, [](const auto& entry) { return entry.second.points(); })->second;
        std::vector<const LayoutCandidate*> mazes;
        for (const auto& [first, candidate] : m_candidates) {
            if (&candidate == &best || isSameKindOfGrid(candidate, best))
                mazes.push_back(&candidate);
        }
        const int maze =
            m_setup.part.maze > 0 ? std::min(m_setup.part.maze, static_cast<int>(mazes.size())) : firstWholeMaze(mazes);
        const LayoutCandidate& chosen = *mazes[maze - 1];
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

    /// Counts the ASCII characters that occur exactly once, as the marks of the ends do.
    std::ptrdiff_t loneCharactersIn(const LayoutCandidate& candidate) const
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
    int firstWholeMaze(const std::vector<const LayoutCandidate*>& mazes) const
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

    static bool isSameKindOfGrid(const LayoutCandidate& candidate, const LayoutCandidate& best)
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

    Block blockOf(const LayoutCandidate& chosen, const std::vector<const LayoutCandidate*>& mazes,
                  LineRange& explained) const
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
    void warnOfOtherData(const LayoutCandidate& chosen, LineRange explained, Block& block) const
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

    void proposeOthers(const LayoutCandidate& chosen, const std::vector<const LayoutCandidate*>& mazes,
                       LineRange explained, std::vector<Proposal>& others) const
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
    LayoutCandidates m_candidates;
};

} // namespace

LayoutChoice chooseLayout(const TextFile& file, const Setup& setup)
{
    // Naming the format that would be found anyway must not change any cell, so the first try ignores the name.
    Setup open = setup;
    open.format.clear();
    LayoutChoice choice = LayoutChooser(file, open).choose();
    if (setup.format.isEmpty())
        return choice;
    if (choice.block.lines.empty() || (!allowsSplit(setup.format, choice.block.split) &&
                                       !isFoundAnyway(setup.format, file, choice.block, setup.part)))
        choice = LayoutChooser(file, setup).choose();
    std::erase_if(choice.others, [](const Proposal& other) { return other.topic == Proposal::Topic::Format; });
    return choice;
}

} // namespace gridwright
