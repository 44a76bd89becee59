#include "core/grid/grid_limits.h"
#include "io/formats/detect/line_kinds.h"
#include "io/formats/format.h"

namespace gridwright {

namespace {

// The maps of the Moving AI benchmarks:
//
//   type octile
//   height 2
//   width 3
//   map
//   .@T
//   ..W

/// What follows the key on a line of the header, or nothing if the line has another key.
std::optional<std::string_view> valueAfter(std::string_view key, std::string_view line)
{
    line = trimmed(line);
    const bool hasKey = line.starts_with(key) && (line.size() == key.size() || isOneOf(line[key.size()], " \t"));
    return hasKey ? std::optional(trimmed(line.substr(key.size()))) : std::nullopt;
}

std::optional<int> findMapHeader(const TextFile& file)
{
    constexpr int searched = 32;
    for (int line = 0; line + 1 < std::min(file.lineCount(), searched); ++line) {
        const std::optional<std::string_view> type = valueAfter("type", file.lines[line]);
        const std::string_view next = file.lines[line + 1];
        if (type && (type == "octile" || valueAfter("height", next) || valueAfter("width", next)))
            return line;
    }
    return std::nullopt;
}

Expected<SizeHeader, FormatIssue> readMapHeader(const TextFile& file, int first)
{
    const auto field = [&](int offset, std::string_view key) {
        return first + offset < file.lineCount() ? valueAfter(key, file.lines[first + offset]) : std::nullopt;
    };
    const auto badLine = [&](int offset) { return FormatIssue{FormatIssue::Kind::BadMapHeader, first + offset + 1}; };
    if (field(0, "type") != "octile")
        return badLine(0);
    SizeHeader header{.line = first + 1, .lastLine = first + 2, .fits = true, .heightFirst = !field(1, "width")};
    for (const int offset : {1, 2}) {
        const std::string_view number =
            field(offset, header.heightFirst == (offset == 1) ? "height" : "width").value_or("");
        if (number.empty() || !std::all_of(number.begin(), number.end(), isDigit) || valueOfDigits(number) == 0)
            return badLine(offset);
        header.numbers.push_back(number);
    }
    if (field(3, "map") != "")
        return badLine(3);
    return header;
}

CellsOrIssue readMovingAi(const Input& input)
{
    const TextFile& file = input.file;
    const std::optional<int> first = findMapHeader(file);
    if (!first)
        return wrongFormat("movingai");
    const auto header = readMapHeader(file, *first);
    if (!header)
        return header.error();
    const GridSize size = header->fittedSize();
    if (!limits::allowsGrid(size.width, size.height))
        return FormatIssue{FormatIssue::Kind::TooLarge, header->line + 1};

    Block block{.header = *header};
    std::vector<std::string_view> rows;
    std::vector<int> lengths;
    for (int line = *first + 4;
         line < file.lineCount() && !trimmed(file.lines[line]).empty() && !trimmed(file.lines[line]).starts_with("```");
         ++line) {
        block.lines.push_back(line);
        rows.push_back(trimmed(file.lines[line]));
        lengths.push_back(static_cast<int>(file.widthOf(rows.back())));
    }
    if (std::ssize(rows) != size.height)
        return FormatIssue{FormatIssue::Kind::BadMapHeader, header->line + (header->heightFirst ? 1 : 2)};
    Cells cells{.fixedLegend = FixedLegend{.walls = {"@", "O", "T", "W"},
                                           .floors = {".", "G", "S"},
                                           .separateFloors = {"W"},
                                           .hasEnds = false},
                .spelling = packedSpelling()};
    cells.placeAt(file, block, commonIndent(file, block));
    cells.isBlock = false;
    cells.checkLengths(lengths);
    if (*std::max_element(lengths.begin(), lengths.end()) != size.width)
        return cells.badRow.value_or(
            FormatIssue{FormatIssue::Kind::BadMapHeader, header->line + (header->heightFirst ? 2 : 1)});
    if (std::optional<FormatIssue> issue = readPackedRows(input, rows, size.width, cells))
        return std::move(*issue);
    padRows(cells, lengths, missingText);
    return cells;
}

std::string movingAiPreamble(GridSize size)
{
    return "type octile\nheight " + std::to_string(size.height) + "\nwidth " + std::to_string(size.width) + "\nmap\n";
}

} // namespace

Format movingAiFormat()
{
    return {.info = {.name = "movingai", .isWritable = true},
            .isUnmistakable = true,
            .recognises = [](const Input& input) { return findMapHeader(input.file).has_value(); },
            .read = readMovingAi,
            .targets = {{"movingai", "@", ".", packedSpelling()}},
            .preamble = movingAiPreamble};
}

} // namespace gridwright
