#include "io/formats/detect/layout_doubts.h"

#include "io/formats/detect/records.h"

namespace gridwright {

namespace {

/// Whether the file is probably not a grid at all: many of its cells are bad, or its rows stand among other data.
bool isMostlyBad(const Cells& cells)
{
    if (std::ranges::count(cells.warnings, FormatIssue::Kind::MuchUnread, &FormatIssue::kind) > 0)
        return true;
    const std::optional<Cell> missing = cells.symbols.find(missingText);
    int badRows = 0;
    for (int row = 0; missing && row < cells.grid.rows(); ++row)
        badRows += std::ranges::count(cells.grid.row(row), *missing) > 0 ? 1 : 0;
    constexpr double muchMissing = 0.25;
    return missing && badRows > 1 &&
           shareOf(cells.symbols.tallies()[*missing].count, cells.grid.size().cells()) > muchMissing &&
           cells.badRow->kind == FormatIssue::Kind::BadCell;
}

/// Whether the text begins like a JSON object, or a list of them. The lines of such a text are never rows.
bool beginsWithJsonObject(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t brace = text.find_first_not_of("[ \t\r\n");
    if (brace == std::string_view::npos || text[brace] != '{')
        return false;
    const std::size_t next = text.find_first_not_of(blanks, brace + 1);
    return next != std::string_view::npos && text[next] == '"';
}

/// Whether the cells are a tall list with one row for each of the rooms that the header counts.
bool hasRowForEachRoom(const SizeHeader& header, const Grid& grid)
{
    constexpr int leastRowsPerColumn = 3;
    const GridSize rooms = header.size(SizeOrder::WidthFirst);
    return header.numbers.size() == 2 && rooms.width > 1 && rooms.height > 1 && rooms.cells() == grid.rows() &&
           grid.rows() >= leastRowsPerColumn * grid.columns();
}

} // namespace

bool holdsOtherData(const TextFile& file, const Cells& cells)
{
    return (cells.badRow && isMostlyBad(cells)) || beginsWithJsonObject(file.text());
}

std::optional<FormatIssue> issueOfRecords(const Input& input, const Format& format, const Cells& cells)
{
    const std::optional<SizeHeader>& header = cells.layout.header;
    if (header && header->fits && header->numbers.size() == 2)
        return std::nullopt;
    if (format.rows == Format::Rows::SeparatedValues && rowsAreRecords(cells))
        return FormatIssue{.kind = FormatIssue::Kind::ListOfRecords, .confirmation = Setup{.format = format.info.name}};
    if (cells.isBlock &&
        (linesAreRecords(input.file, input.block) || (header && hasRowForEachRoom(*header, cells.grid))))
        return FormatIssue{FormatIssue::Kind::ListOfRecords};
    if (format.rows == Format::Rows::SeparatedValues && rowsMayBeWallSegments(cells))
        return FormatIssue{FormatIssue::Kind::FewWallSegments};
    return std::nullopt;
}

bool isOneLongRow(const Grid& grid)
{
    constexpr int leastColumns = 25;
    constexpr int leastChanges = 6;
    if (grid.rows() > 1 || grid.columns() < leastColumns)
        return false;
    int changes = 0;
    for (int column = 1; column < grid.columns(); ++column)
        changes += grid.at({0, column}) != grid.at({0, column - 1}) ? 1 : 0;
    return changes >= leastChanges;
}

void settleLayoutDoubts(std::vector<FormatIssue>& warnings, const Setup& taken, const Setup& setup)
{
    using Kind = FormatIssue::Kind;
    const auto isAboutLines = [](const FormatIssue& warning) { return warning.kind == Kind::HeaderFarOff; };
    const auto isAboutFormat = [](const FormatIssue& warning) {
        return warning.kind == Kind::MuchUnread || warning.kind == Kind::HiddenWall ||
               warning.kind == Kind::OneLongRow || warning.kind == Kind::FewWallSegments;
    };
    if (setup.part.lines)
        std::erase_if(warnings, isAboutLines);
    if (!setup.format.isEmpty())
        std::erase_if(warnings, isAboutFormat);
    for (FormatIssue& warning : warnings) {
        if (isAboutLines(warning))
            warning.confirmation = Setup{.part = {.lines = taken.part.lines}};
        else if (isAboutFormat(warning))
            warning.confirmation = Setup{.format = taken.format};
    }
}

} // namespace gridwright
