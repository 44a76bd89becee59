#include "io/formats/floors.h"

#include "io/formats/codecs/rooms.h"
#include "io/formats/detect/row_model.h"
#include "io/formats/format.h"

#include <charconv>

namespace gridwright {

namespace {

/// The runs of lines that are not blank.
std::vector<LineRange> paragraphsOf(const TextFile& file, LineRange within)
{
    std::vector<LineRange> paragraphs;
    for (int line = within.first; line <= std::min(within.last, file.lineCount() - 1); ++line) {
        if (trimmed(file.lines[line]).empty())
            continue;
        if (paragraphs.empty() || paragraphs.back().last != line - 1)
            paragraphs.push_back({line, line});
        paragraphs.back().last = line;
    }
    return paragraphs;
}

std::vector<std::string_view> valuesOfLine(std::string_view line)
{
    constexpr std::string_view separators = " \t,;";
    std::vector<std::string_view> values;
    for (std::size_t first = line.find_first_not_of(separators); first != std::string_view::npos;
         first = line.find_first_not_of(separators, first + values.back().size()))
        values.push_back(line.substr(first, line.find_first_of(separators, first) - first));
    return values;
}

struct FloorsHeader {
    int floors = 0;
    GridSize size;
};

std::optional<FloorsHeader> floorsHeaderOf(std::string_view line)
{
    constexpr std::size_t longestHeader = 40;
    const std::vector<std::string_view> values =
        line.size() <= longestHeader ? valuesOfLine(trimmed(line)) : std::vector<std::string_view>();
    std::array<int, 3> numbers{};
    if (values.size() != numbers.size())
        return std::nullopt;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const char* const end = values[index].data() + values[index].size();
        if (std::from_chars(values[index].data(), end, numbers[index]).ptr != end || numbers[index] < 1)
            return std::nullopt;
    }
    return FloorsHeader{numbers[0], {numbers[2], numbers[1]}};
}

using Floors = std::vector<LineRange>;

/// Returns the floors after a header at the start of the first paragraph, if they are as it says. A later floor may be
/// followed at once by the next header, or by the zeros that end a judge's input.
std::optional<Floors> floorsUnderHeader(const TextFile& file, int headerLine, std::span<const LineRange> paragraphs)
{
    const std::optional<FloorsHeader> header = floorsHeaderOf(file.lines[headerLine]);
    if (!header)
        return std::nullopt;
    Floors floors;
    for (LineRange floor : paragraphs) {
        floor.first = std::max(floor.first, headerLine + 1);
        if (floor.count() <= 0)
            continue;
        const bool isLast = std::ssize(floors) + 1 == header->floors;
        const int after = floor.first + std::min(header->size.height, floor.count());
        if (isLast && after <= floor.last &&
            (floorsHeaderOf(file.lines[after]) ||
             valuesOfLine(file.lines[after]) == std::vector<std::string_view>(3, "0")))
            floor.last = after - 1;
        const std::string_view row = file.lines[floor.first];
        const bool fits = std::cmp_equal(file.widthOf(trimmed(row)), header->size.width) ||
                          std::cmp_equal(file.widthOf(row), header->size.width) ||
                          std::ssize(valuesOfLine(row)) == header->size.width;
        if (floor.count() != header->size.height || !fits)
            return std::nullopt;
        floors.push_back(floor);
        if (isLast)
            return floors;
    }
    return std::nullopt;
}

/// A judge's input has several mazes, each under a header of its own.
std::vector<Floors> mazesUnderHeaders(const TextFile& file, std::span<const LineRange> paragraphs)
{
    // A title of up to this many lines may stand above the first header.
    constexpr int mostLinesAbove = 8;
    std::vector<Floors> mazes;
    int lastLineToTry = paragraphs.front().first + mostLinesAbove;
    for (int line = paragraphs.front().first; line <= std::min(lastLineToTry, paragraphs.back().last); ++line) {
        while (paragraphs.front().last < line)
            paragraphs = paragraphs.subspan(1);
        if (std::optional<Floors> floors = floorsUnderHeader(file, line, paragraphs)) {
            line = floors->back().last;
            lastLineToTry = line + mostLinesAbove;
            mazes.push_back(std::move(*floors));
        }
    }
    return mazes;
}

/// Returns the longest run of paragraphs with equally many rows. A title may lie directly above the first of them.
Floors equalParagraphsOf(const TextFile& file, std::span<const LineRange> paragraphs)
{
    const auto widthOf = [&file](int line) {
        return valuesOfLine(file.lines[line]).size() > 1 && containsDigit(file.lines[line])
                   ? valuesOfLine(file.lines[line]).size()
                   : file.widthOf(trimmedRight(file.lines[line]));
    };
    Floors longest;
    Floors run;
    const auto linesOf = [](const Floors& floors) {
        return floors.empty() ? 0 : floors.front().count() * std::ssize(floors);
    };
    for (std::size_t index = 0; index < paragraphs.size(); ++index) {
        const LineRange floor = paragraphs[index];
        if (!run.empty() && run.back().count() != floor.count()) {
            const LineRange before = paragraphs[index - 1];
            const int lastOfTitle = before.last - floor.count();
            const bool hasTitle = run.size() == 1 && lastOfTitle >= before.first &&
                                  widthOf(before.last) == widthOf(floor.last) &&
                                  widthOf(lastOfTitle) != widthOf(floor.last);
            run = hasTitle ? Floors{{lastOfTitle + 1, before.last}} : Floors();
        }
        run.push_back(floor);
        if (run.size() > 1 && linesOf(run) > linesOf(longest))
            longest = run;
    }
    return longest;
}

} // namespace

std::optional<std::string> withFloorsHeaderFor(std::string_view above, GridSize old, GridSize size, int floors)
{
    const std::string_view upToHeader = above.substr(0, above.find_last_not_of(" \t\r\n") + 1);
    const std::string_view line = trimmed(upToHeader.substr(upToHeader.find_last_of("\r\n") + 1));
    const std::optional<FloorsHeader> header = floorsHeaderOf(line);
    if (!header || header->floors == 1 || header->size.width != old.width ||
        std::int64_t{header->floors} * header->size.height != old.height)
        return std::nullopt;
    const std::vector<std::string_view> numbers = valuesOfLine(line);
    PatchedText text(above);
    text.replace(numbers[0], std::to_string(floors));
    text.replace(numbers[1], std::to_string(size.height / floors));
    text.replace(numbers[2], std::to_string(size.width));
    return text.finish();
}

std::optional<int> floorsSuggestedBy(const TextFile& file)
{
    const Floors floors = equalParagraphsOf(file, paragraphsOf(file, {0, file.lineCount() - 1}));
    std::vector<int> floorsOfMarks;
    for (const char mark : {'S', 'E'}) {
        const std::size_t before = floorsOfMarks.size();
        for (const LineRange floor : floors) {
            const std::string_view text = spanning(file.lines[floor.first], file.lines[floor.last]);
            floorsOfMarks.insert(floorsOfMarks.end(), std::ranges::count(text, mark), floor.first);
        }
        if (floorsOfMarks.size() != before + 1)
            return std::nullopt;
    }
    const bool arePartedRows = floors.front().count() == 1;
    return floorsOfMarks[0] != floorsOfMarks[1] && !arePartedRows ? std::optional(static_cast<int>(floors.size()))
                                                                  : std::nullopt;
}

std::optional<FloorsLayout> findFloors(const TextFile& file, const Setup& setup)
{
    const std::vector<LineRange> paragraphs =
        paragraphsOf(file, setup.part.lines.value_or(LineRange{0, file.lineCount() - 1}));
    if (paragraphs.size() < 2)
        return std::nullopt;
    std::vector<Floors> mazes = mazesUnderHeaders(file, paragraphs);
    const bool hasHeader = std::ranges::any_of(mazes, [](const Floors& floors) { return floors.size() > 1; });
    if (!hasHeader && setup.rules.floors == 1)
        return std::nullopt;
    if (!hasHeader)
        mazes = {equalParagraphsOf(file, paragraphs)};

    FloorsLayout found{.layout = {.isGrid = true, .mazes = static_cast<int>(mazes.size())}};
    found.layout.maze = std::clamp(setup.part.maze, 1, found.layout.mazes);
    found.layout.others = otherMazes(found.layout.mazes, found.layout.maze);
    found.layout.evidence.add(Clues::ownFormat);
    const Floors& floors = mazes[found.layout.maze - 1];
    found.floors = static_cast<int>(floors.size());
    if (!hasHeader && found.floors != setup.rules.floors)
        return std::nullopt;
    for (const LineRange floor : floors) {
        for (int line = floor.first; line <= floor.last; ++line)
            found.layout.block.lines.push_back(line);
    }
    const LineSurvey survey(file);
    found.layout.block.split =
        proposeSplits(survey, {floors.front().first, floors.back().last}, Letters::AreCells).front().split();
    return found;
}

} // namespace gridwright
