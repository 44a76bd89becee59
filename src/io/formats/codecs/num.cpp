#include "io/formats/codecs/rooms.h"
#include "io/formats/detect/line_kinds.h"
#include "io/formats/legend/ends.h"

#include <set>

namespace gridwright {

namespace {

// The `num` format of micromouse simulators has one line for each room: `x y north east south west`. A 1 is a wall, and
// y counts upwards from the bottom row.
//
//   0 0 0 0 1 1        +---+---+
//   0 1 1 1 0 1        |   |   |
//   1 0 0 1 1 0        +   +   +
//   1 1 1 1 0 1        |       |
//                      +---+---+

struct NumberedRoom {
    int x = 0;
    int y = 0;
    std::uint8_t walls = 0;
};

std::optional<NumberedRoom> parseNumberedRoom(std::string_view line)
{
    std::array<int, 6> values{};
    for (int& value : values) {
        line = trimmedLeft(line);
        const auto digits =
            static_cast<std::size_t>(std::find_if_not(line.begin(), line.end(), isDigit) - line.begin());
        if (digits == 0)
            return std::nullopt;
        value = valueOfDigits(line.substr(0, digits));
        line.remove_prefix(digits);
    }
    if (!trimmed(line).empty() || *std::max_element(values.begin() + 2, values.end()) > 1)
        return std::nullopt;
    const int walls =
        values[2] * Rooms::north + values[3] * Rooms::east + values[4] * Rooms::south + values[5] * Rooms::west;
    return NumberedRoom{values[0], values[1], static_cast<std::uint8_t>(walls)};
}

/// Calls `accept` with each room. Returns an error for the first line that `accept` refuses, or that is neither a room
/// nor prose. It reads the text itself, because there may be far more lines than TextFile lists.
template <typename Accept>
std::optional<FormatIssue> forEachNumberedRoom(const Input& input, Accept accept)
{
    LineReader reader(input.file.text());
    for (int line = 1; !reader.atEnd(); ++line) {
        if (line % 4096 == 0 && input.control.cancelled())
            return FormatIssue{FormatIssue::Kind::Cancelled};
        const std::string_view text = reader.next();
        const std::optional<NumberedRoom> room = parseNumberedRoom(text);
        const bool isBadRow = !room && kindOfLine(text) == LineKind::Row && wordCount(text) > 2 &&
                              text.find("N E S W") == std::string_view::npos;
        if (isBadRow || (room && !accept(*room)))
            return FormatIssue{FormatIssue::Kind::BadRoom, line};
    }
    return std::nullopt;
}

/// A matrix with six columns looks the same, but its rows do not each start with a different pair of numbers.
bool isNum(const Input& input)
{
    constexpr std::size_t sampled = 64;
    constexpr std::size_t leastRoomsSeen = 6;
    constexpr double leastShareOfDifferentRooms = 0.8;
    const std::size_t count = std::min(input.block.lines.size(), sampled);
    std::set<std::pair<int, int>> places;
    bool isWalledRound = true;
    int farthest = 0;
    for (std::size_t row = 0; row < count; ++row) {
        if (const std::optional<NumberedRoom> room = parseNumberedRoom(input.file.lines[input.block.lines[row]])) {
            places.emplace(room->x, room->y);
            farthest = std::max({farthest, room->x, room->y});
            isWalledRound = isWalledRound && (room->x > 0 || (room->walls & Rooms::west) != 0) &&
                            (room->y > 0 || (room->walls & Rooms::south) != 0);
        }
    }
    if (places.size() >= leastRoomsSeen)
        return shareOf(places.size(), count) >= leastShareOfDifferentRooms;
    return count > 2 && places.size() == count && isWalledRound && std::cmp_less(farthest, count);
}

Expected<std::string, FormatIssue> writeNum(const Board& board, const Style& style)
{
    if (std::optional<FormatIssue> issue = whyNoRooms(board))
        return std::move(*issue);
    if (std::optional<FormatIssue> issue = whyNotEnclosed(board, style))
        return std::move(*issue);
    const auto lineOf = [&board](int x, int y) {
        std::string line = std::to_string(x) + ' ' + std::to_string(y);
        for (const std::uint8_t side : roomSides)
            line += RoomConvention{.northIsBelow = true}.flagOf(board, {y, x}, side) ? " 1" : " 0";
        return line;
    };
    if (board.grid.size() == style.board.grid.size()) {
        PatchedText text(style.file.text());
        for (LineReader reader(style.file.text()); !reader.atEnd();) {
            const std::string_view line = trimmed(reader.next());
            const std::optional<NumberedRoom> room = parseNumberedRoom(line);
            if (room && parseNumberedRoom(lineOf(room->x, room->y)).value_or(*room).walls != room->walls)
                text.replace(line, lineOf(room->x, room->y));
        }
        return text.finish();
    }
    std::string text;
    for (int x = 0; x < roomsOf(board).width; ++x) {
        for (int y = 0; y < roomsOf(board).height; ++y)
            text.append(lineOf(x, y)).append(style.file.newline);
    }
    // The simulator mms first tries a file as a drawing. An odd number of lines with one-digit numbers passes for one,
    // unless the last line is longer than the others.
    constexpr int mostRoomsOfOneDigit = 10;
    const GridSize rooms = roomsOf(board);
    if (rooms.cells() % 2 == 1 && std::max(rooms.width, rooms.height) <= mostRoomsOfOneDigit)
        text.insert(text.size() - style.file.newline.size(), " ");
    return text;
}

CellsOrIssue readNum(const Input& input)
{
    GridSize largest;
    std::int64_t count = 0;
    std::optional<FormatIssue> issue = forEachNumberedRoom(input, [&](const NumberedRoom& room) {
        largest = {std::max(largest.width, room.x), std::max(largest.height, room.y)};
        ++count;
        return true;
    });
    if (count == 0)
        return wrongFormat("num");
    if (issue)
        return std::move(*issue);
    if (!allowsRooms(largest.width + 1LL, largest.height + 1LL))
        return FormatIssue{FormatIssue::Kind::TooLarge};
    Rooms rooms{{largest.width + 1, largest.height + 1}};
    if (count < rooms.size.cells())
        return FormatIssue{FormatIssue::Kind::MissingRooms, 0, {}, {QString::number(count), sizeDetail(rooms.size)}};

    constexpr std::uint8_t unread = 0xFF;
    rooms.walls.assign(rooms.size.cells(), unread);
    issue = forEachNumberedRoom(input, [&](const NumberedRoom& room) {
        return std::exchange(rooms.at({largest.height - room.y, room.x}), room.walls) == unread;
    });
    if (issue)
        return std::move(*issue);
    CellsOrIssue cells = cellsOfRooms(input, rooms);
    if (cells) {
        cells->spelling.wholeText = writeNum;
        cells->fixedLegend->usualEnds = contestEnds;
    }
    return cells;
}

} // namespace

Format numFormat()
{
    return {.info = {.name = "num", .isWritable = true},
            .recognises = isNum,
            .read = readNum,
            .targets = {{.name = "num",
                         .wall = "#",
                         .floor = " ",
                         .spelling = {.wholeText = writeNum},
                         .tiling = Tiling::rooms(),
                         .usualEnds = contestEnds,
                         .closesBorder = true}}};
}

} // namespace gridwright
