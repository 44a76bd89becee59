#include "io/formats/codecs/rooms.h"
#include "io/formats/codecs/values.h"
#include "io/formats/detect/line_kinds.h"

// The `walls` format has two matrices of 0 and 1, with or without a size above them. The first gives the right wall of
// each room, and the second gives the bottom wall.
//
//   0 1        +---+---+
//   0 1        |       |
//              +---+   +
//   1 0        |       |
//   1 1        +---+---+

namespace gridwright {

namespace {

struct WallMatrices {
    GridSize size;
    std::vector<int> lines; ///< The lines of the first matrix, and then those of the second.
    bool hasHeader = false;
};

std::optional<WallMatrices> findWallMatrices(const Input& input)
{
    const TextFile& file = input.file;
    const char separator = input.block.split.separator;
    if (separator == 0 || input.block.lines.empty() || input.part.maze > 0 || input.part.lines)
        return std::nullopt;
    WallMatrices found;
    for (int line = 0; line < file.lineCount(); ++line) {
        if (!trimmed(file.lines[line]).empty())
            found.lines.push_back(line);
    }
    found.hasHeader = found.lines.size() % 2 == 1;
    SizeHeader header{numbersOfLine(file.lines[found.lines.front()])};
    found.lines.erase(found.lines.begin(), found.lines.begin() + (found.hasHeader ? 1 : 0));
    const auto height = static_cast<int>(found.lines.size() / 2);
    if (height < 2 || (!found.hasHeader && found.lines[height] == found.lines[height - 1] + 1))
        return std::nullopt;
    found.size = {rowLength(file.lines[found.lines.back()], separator), height};
    if (found.hasHeader && (header.numbers.size() != 2 || !header.fitTo(found.size)))
        return std::nullopt;

    const auto rowAt = [&](int index) { return trimmed(file.lines[found.lines[index]]); };
    // Two mazes with a wall all round also end their rows in 1, but they begin with a row of ones.
    if (containsAnyOf(rowAt(2 * height - 1), "0") || (!found.hasHeader && !containsAnyOf(rowAt(0), "0")))
        return std::nullopt;
    for (int index = 0; index < 2 * height; ++index) {
        const std::string_view row = rowAt(index);
        const std::size_t last = row.find_last_of("01");
        const auto digits = std::ranges::count_if(row, isDigit);
        if (row.find_first_not_of("01 \t,;") != std::string_view::npos || digits != found.size.width ||
            std::cmp_not_equal(wordCount(row), digits) || (index < height && row[last] != '1'))
            return std::nullopt;
    }
    return found;
}

Expected<std::string, FormatIssue> writeWallMatrices(const Board& board, const Style& style)
{
    if (std::optional<FormatIssue> issue = whyNoRooms(board))
        return std::move(*issue);
    const GridSize size = roomsOf(board);
    const auto flagAt = [&](std::int64_t index) {
        const std::int64_t room = index % size.cells();
        const Position at{static_cast<int>(room / size.width), static_cast<int>(room % size.width)};
        return RoomConvention().flagOf(board, at, index < size.cells() ? Rooms::east : Rooms::south) ? '1' : '0';
    };
    if (board.grid.size() == style.board.grid.size()) {
        std::string text(style.file.text());
        // The flags are the last digits of the text, so going backwards leaves the header alone.
        std::int64_t index = 2 * size.cells() - 1;
        for (std::int64_t at = std::ssize(text) - 1; index >= 0; --at) {
            if (isDigit(text[at])) {
                text[at] = flagAt(index);
                --index;
            }
        }
        return text;
    }
    std::string text = std::to_string(size.height) + ' ' + std::to_string(size.width);
    for (std::int64_t index = 0; index < 2 * size.cells(); ++index) {
        if (index == size.cells())
            text += style.file.newline;
        text += index % size.width == 0 ? style.file.newline : " ";
        text += flagAt(index);
    }
    return text + style.file.newline;
}

CellsOrIssue readWallMatrices(const Input& input)
{
    const std::optional<WallMatrices> found = findWallMatrices(input);
    if (!found)
        return wrongFormat("walls");
    if (!allowsRooms(found->size.width, found->size.height))
        return FormatIssue{FormatIssue::Kind::TooLarge};
    Rooms rooms{found->size, std::vector<std::uint8_t>(found->size.cells())};
    for (int index = 0; index < std::ssize(found->lines); ++index) {
        const bool isRight = index < rooms.size.height;
        Position room{index % rooms.size.height, 0};
        for (const char digit : input.file.lines[found->lines[index]]) {
            if (!isDigit(digit))
                continue;
            const Position next = room + (isRight ? Position{0, 1} : Position{1, 0});
            rooms.at(room) |= (room.row == 0 ? Rooms::north : 0) | (room.column == 0 ? Rooms::west : 0);
            if (digit != '0')
                rooms.at(room) |= isRight ? Rooms::east : Rooms::south;
            if (digit == '1' && rooms.size.contains(next))
                rooms.at(next) |= isRight ? Rooms::west : Rooms::north;
            ++room.column;
        }
    }
    CellsOrIssue cells = cellsOfRooms(input, rooms);
    if (cells)
        cells->spelling.wholeText = writeWallMatrices;
    return cells;
}

} // namespace

Format wallMatricesFormat()
{
    return {.info = {.name = "walls", .isWritable = true},
            .recognises = [](const Input& input) { return findWallMatrices(input).has_value(); },
            .read = readWallMatrices};
}

} // namespace gridwright
