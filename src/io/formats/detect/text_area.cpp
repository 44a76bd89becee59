#include "io/formats/detect/text_area.h"

#include "io/formats/detect/line_kinds.h"
#include "io/formats/weighing/evidence.h"

namespace gridwright {

namespace {

enum class TrailingBlanks { LeftOut, Counted };

/// Returns the width of the area's widest row.
std::int64_t widestRow(const TextFile& file, const TextArea& area, TrailingBlanks blanks)
{
    std::size_t widest = 0;
    for (const int line : area.block.lines) {
        const std::string_view row = withoutIndent(file.lines[line], area.indent);
        if (row.size() > widest)
            widest = std::max(widest, file.widthOf(blanks == TrailingBlanks::Counted ? row : trimmedRight(row)));
    }
    return static_cast<std::int64_t>(widest);
}

/// Adds blank lines and columns from around the area until it has that size. Returns nothing if there are too few.
std::optional<TextArea> widenedTo(const TextFile& file, TextArea area, GridSize size)
{
    std::vector<int>& lines = area.block.lines;
    if (size.width < area.width || size.height < std::ssize(lines))
        return std::nullopt;
    int above = 0;
    int below = 0;
    const auto takes = [&](int line, bool evenEmpty) {
        return std::ssize(lines) + above + below < size.height && line >= 0 && line < file.lineCount() &&
               trimmed(file.lines[line]).empty() && (evenEmpty || !file.lines[line].empty());
    };
    for (const bool evenEmpty : {false, true}) {
        while (takes(lines.front() - above - 1, evenEmpty))
            ++above;
        while (takes(lines.back() + below + 1, evenEmpty))
            ++below;
    }
    if (std::ssize(lines) + above + below < size.height)
        return std::nullopt;
    const int first = lines.front();
    lines.insert(lines.begin(), above, 0);
    for (int index = 0; index < above; ++index)
        lines[index] = first - above + index;
    for (; below > 0; --below)
        lines.push_back(lines.back() + 1);

    const std::size_t headerIndent = symbolCount(indentOf(file.lines[area.block.header->line]));
    for (; area.width < size.width && area.indent.size() > headerIndent && area.indent.back() == ' '; ++area.width)
        area.indent.remove_suffix(1);
    if (widestRow(file, area, TrailingBlanks::Counted) < size.width)
        return std::nullopt;
    area.width = size.width;
    area.isCounted = true;
    return area;
}

/// Whether the text looks like `START-->` or `<- exit`.
bool isLabel(std::string_view text)
{
    const auto areLetters = [](char a, char b) {
        return a != b && QChar::isLetter(char32_t{static_cast<unsigned char>(a)}) &&
               QChar::isLetter(char32_t{static_cast<unsigned char>(b)});
    };
    return text.find("->") != std::string_view::npos || text.find("<-") != std::string_view::npos ||
           (isAscii(text) && std::ranges::adjacent_find(text, areLetters) != text.end());
}

/// If only labels stand to the left and right of the outer wall, returns the area without them.
///
///          #####
///   START->    #
///          ### #
///          #     <-END
///          #####
std::optional<TextArea> withoutLabels(const TextFile& file, TextArea area)
{
    const std::vector<int>& lines = area.block.lines;
    const std::string_view top = trimmedRight(file.lines[lines.front()]);
    const std::string_view indent = indentOf(top);
    const auto width = static_cast<std::int64_t>(file.widthOf(top.substr(indent.size())));
    if (lines.size() < 3 || width == area.width || !isSolid(top) || !isSolid(file.lines[lines.back()]))
        return std::nullopt;
    for (const int line : lines) {
        const std::string_view whole = file.lines[line];
        const std::string_view fromWall = withoutIndent(whole, indent);
        const std::string_view after = withoutIndent(fromWall, top.substr(indent.size()));
        const auto row = static_cast<int>(area.rowsBetweenLabels.size());
        for (const auto& [label, column] : {std::pair(trimmed(between(whole.substr(0, 0), fromWall)), 0),
                                            {trimmed(after), static_cast<int>(width) - 1}}) {
            if (label.empty())
                continue;
            if (!isLabel(label))
                return std::nullopt;
            const StatedCell cell{{row, column}, StatedCell::Counting::Exact};
            Hints& hints = area.block.hints;
            if (speaksOfStart(toQString(label)))
                hints.start = cell;
            if (speaksOfEnd(toQString(label)))
                hints.end = cell;
        }
        area.rowsBetweenLabels.push_back(between(fromWall.substr(0, 0), after));
    }
    area.width = width;
    return area;
}

/// If the floor is spaces and a side has no wall, the spaces that every row has on that side are floor too. So is a
/// line above or below that has only spaces and the full width. This adds them to the area.
void includeBlankEdges(const TextFile& file, TextArea& area, bool isAskedFor)
{
    std::vector<int>& lines = area.block.lines;
    const std::size_t full = file.widthOf(file.lines[lines.front()]);
    const std::size_t indent = file.widthOf(area.indent);
    const auto isFull = [&](int line) { return file.widthOf(file.lines[line]) == full; };
    const auto rowOf = [&](int line) { return trimmedRight(withoutIndent(file.lines[line], area.indent)); };
    constexpr double leastWalledShare = 0.8;
    const auto isWalled = [&](auto reachesSide) {
        return !isAskedFor && shareOf(std::ranges::count_if(lines, reachesSide), lines.size()) >= leastWalledShare;
    };
    const auto isBlankRow = [&](int line, int neighbour) {
        return line >= 0 && line < file.lineCount() &&
               file.lines[line].find_first_not_of(' ') == std::string_view::npos && isFull(line) &&
               (isAskedFor || !isSolid(file.lines[neighbour]) || containsAnyOf(trimmed(file.lines[neighbour]), " "));
    };
    const bool hasSpareColumns = std::cmp_greater(full - indent, area.width) || indent > 0;
    const bool hasSpareRows =
        isBlankRow(lines.front() - 1, lines.front()) || isBlankRow(lines.back() + 1, lines.back());
    if ((!hasSpareColumns && !hasSpareRows) || !std::ranges::all_of(lines, isFull))
        return;
    const auto holdsSpace = [&](int line) { return containsAnyOf(rowOf(line), " "); };
    if (!isAskedFor && std::ranges::none_of(lines, holdsSpace))
        return;

    const bool isOpenRight = !isWalled([&](int line) { return std::cmp_equal(file.widthOf(rowOf(line)), area.width); });
    const bool isOpenLeft = !isWalled([&](int line) { return !rowOf(line).empty() && rowOf(line)[0] != ' '; });
    if (!isAskedFor && isSolid(file.lines[lines.front()]) && isSolid(file.lines[lines.back()]))
        return;
    const int top = lines.front();
    while (isBlankRow(lines.front() - 1, top)) {
        lines.insert(lines.begin(), lines.front() - 1);
        area.blankEdges = TextArea::Edges::Rows;
    }
    const int bottom = lines.back();
    while (isBlankRow(lines.back() + 1, bottom)) {
        lines.push_back(lines.back() + 1);
        area.blankEdges = TextArea::Edges::Rows;
    }

    // More spaces than this on the left are an indent.
    constexpr std::size_t widestLeftEdge = 2;
    const std::int64_t drawn = area.width;
    if (isOpenRight)
        area.width = static_cast<std::int64_t>(full - indent);
    if (isOpenLeft && isOpenRight && (indent <= widestLeftEdge || isAskedFor) && !containsAnyOf(area.indent, "\t")) {
        area.width += static_cast<std::int64_t>(indent);
        area.indent = "";
    }
    if (area.width > drawn)
        area.blankEdges = TextArea::Edges::Columns;
}

} // namespace

TextArea areaOf(const TextFile& file, const Block& block, std::optional<bool> blankEdgesAreFloor)
{
    if (block.hasExactHeader)
        return {.block = block,
                .indent = indentOf(file.lines[block.header->line]),
                .width = block.header->size(SizeOrder::WidthFirst).width,
                .isCounted = true};
    TextArea area{block, commonIndent(file, block)};
    area.width = widestRow(file, area, TrailingBlanks::LeftOut);
    const GridSize measured{static_cast<int>(area.width), static_cast<int>(block.lines.size())};
    if (block.header) {
        if (block.header->size(SizeOrder::WidthFirst) == measured ||
            block.header->size(SizeOrder::HeightFirst) == measured)
            return area;
        for (const SizeOrder order : {SizeOrder::WidthFirst, SizeOrder::HeightFirst}) {
            if (std::optional<TextArea> widened = widenedTo(file, area, block.header->size(order)))
                return std::move(*widened);
        }
    }
    if (std::optional<TextArea> inner = withoutLabels(file, area))
        return std::move(*inner);
    if (blankEdgesAreFloor != false)
        includeBlankEdges(file, area, blankEdgesAreFloor.has_value());
    return area;
}

} // namespace gridwright
