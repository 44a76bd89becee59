#include "io/formats/codecs/rooms.h"
#include "io/formats/detect/line_kinds.h"

namespace gridwright {

namespace {

// The `hex` format has one hexadecimal digit for each room. Its bits are the room's walls: 1 north, 2 east, 4 south and
// 8 west. The start and the end follow as `x,y`.
//
//   D3         +---+---+
//   D6         | S     |
//              +---+   +
//   0,0        | E     |
//   0,1        +---+---+

struct HexLines {
    int first = 0;
    int last = 0;
    int entry = 0; ///< The line of the start. The end is on the next line.
};

/// Returns 16 for a byte that is not a hexadecimal digit.
std::uint8_t hexValue(char byte)
{
    if (isDigit(byte))
        return static_cast<std::uint8_t>(byte - '0');
    const char lower = static_cast<char>(byte | ' ');
    return static_cast<std::uint8_t>(lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : 16);
}

/// The room of an `x,y` line, which may have a comment after it.
std::optional<Position> roomOfLine(std::string_view line)
{
    // Every line of every file comes here, so a long one is not searched to its end.
    constexpr std::size_t commentBeginsWithin = 256;
    const std::vector<std::string_view> numbers =
        numbersOfLine(line.substr(0, line.substr(0, commentBeginsWithin).find('#')));
    if (numbers.size() != 2 || !containsAnyOf(line, ","))
        return std::nullopt;
    return Position{valueOfDigits(numbers[1]), valueOfDigits(numbers[0])};
}

std::optional<HexLines> findHexLines(const TextFile& file)
{
    const auto isBlank = [&](int line) { return trimmed(file.lines[line]).empty(); };
    const auto isMostlyHex = [&](int line) {
        constexpr std::size_t checkedBytes = 32;
        constexpr double leastHexShare = 0.75;
        const std::string_view start = trimmed(file.lines[line]).substr(0, checkedBytes);
        const auto digits = std::count_if(start.begin(), start.end(), [](char byte) { return hexValue(byte) < 16; });
        return shareOf(digits, start.size()) >= leastHexShare;
    };
    for (int entry = 2; entry + 1 < file.lineCount(); ++entry) {
        if (!roomOfLine(file.lines[entry]) || !roomOfLine(file.lines[entry + 1]) ||
            containsAnyOf(file.lines[entry - 1], ","))
            continue;
        HexLines lines{0, entry - 1, entry};
        while (lines.last > 0 && isBlank(lines.last))
            --lines.last;
        lines.first = lines.last;
        while (lines.first > 0 && !isBlank(lines.first - 1))
            --lines.first;
        while (lines.first <= lines.last && !isMostlyHex(lines.first))
            ++lines.first;
        return lines.first <= lines.last ? std::optional(lines) : std::nullopt;
    }
    return std::nullopt;
}

/// A grid of 0 and 1 may have coordinates below it too. The difference is that in this format most rooms along the top
/// and the left have their outer wall.
bool isHex(const Input& input)
{
    const std::optional<HexLines> lines = findHexLines(input.file);
    if (!lines)
        return false;
    const std::string_view top = trimmed(input.file.lines[lines->first]);
    const auto walledTop =
        std::count_if(top.begin(), top.end(), [](char byte) { return hexValue(byte) & Rooms::north; });
    int walledLeft = 0;
    for (int line = lines->first; line <= lines->last; ++line)
        walledLeft += (hexValue(trimmed(input.file.lines[line])[0]) & Rooms::west) != 0 ? 1 : 0;
    return walledTop * 2 >= std::ssize(top) && walledLeft * 2 > lines->last - lines->first;
}

CellsOrIssue readHex(const Input& input)
{
    const TextFile& file = input.file;
    const std::optional<HexLines> lines = findHexLines(file);
    if (!lines)
        return wrongFormat("hex");
    Cells lengthCheck;
    std::vector<int> lengths;
    for (int line = lines->first; line <= lines->last; ++line) {
        lengthCheck.layout.lineOfRow.push_back(line + 1);
        lengths.push_back(static_cast<int>(file.widthOf(trimmed(file.lines[line]))));
    }
    lengthCheck.checkLengths(lengths);
    if (lengthCheck.badRow)
        return std::move(*lengthCheck.badRow);
    Rooms rooms{{lengths[0], static_cast<int>(lengths.size())}};
    if (!allowsRooms(rooms.size.width, rooms.size.height))
        return FormatIssue{FormatIssue::Kind::TooLarge};

    rooms.walls.reserve(rooms.size.cells());
    for (int line = lines->first; line <= lines->last; ++line) {
        for (const char digit : trimmed(file.lines[line])) {
            if (hexValue(digit) > 15)
                return FormatIssue{FormatIssue::Kind::BadRoom, line + 1};
            rooms.walls.push_back(hexValue(digit));
        }
    }
    Ends ends;
    for (const int line : {lines->entry, lines->entry + 1}) {
        const Position room = *roomOfLine(file.lines[line]);
        if (!rooms.size.contains(room))
            return FormatIssue{FormatIssue::Kind::BadRoom, line + 1};
        EndSet& set = line == lines->entry ? ends.start : ends.end;
        set = {{cellOfRoom(room)}, EndOrigin::Given};
    }
    CellsOrIssue cells = cellsOfRooms(input, rooms);
    if (cells) {
        cells->ends = std::move(ends);
        for (int row = 0; row < cells->grid.rows(); ++row)
            cells->layout.lineOfRow.push_back(std::min(lines->first + row / 2, lines->last) + 1);
    }
    return cells;
}

} // namespace

Format hexFormat()
{
    return {.info = {.name = "hex"}, .recognises = isHex, .read = readHex};
}

} // namespace gridwright
