#include "io/formats/codecs/rooms.h"
#include "io/formats/codecs/values.h"
#include "io/formats/detect/line_kinds.h"
#include "io/formats/legend/ends.h"

#include <climits>

// A table with one line for each room, under a heading that names the columns. pyamaze writes it like this, with 1 for
// a passage. Other column names and orders are read too.
//
//     cell  ,E,W,N,S
//   "(1, 1)",1,0,0,0
//   "(1, 2)",0,1,0,0

namespace gridwright {

namespace {

std::vector<std::string_view> wordsOfLine(std::string_view line)
{
    constexpr std::string_view breaks = " \t,;\"'()[]";
    constexpr std::size_t mostWords = 32;
    std::vector<std::string_view> words;
    for (std::size_t at = line.find_first_not_of(breaks); at != std::string_view::npos && words.size() < mostWords;) {
        words.push_back(line.substr(at, line.find_first_of(breaks, at) - at));
        at = line.find_first_not_of(breaks, at + words.back().size());
    }
    return words;
}

/// Says which word of a line holds the row, the column and each side.
struct RoomColumns {
    int line = 0; ///< The line of the heading, from 1.
    int row = -1;
    int column = -1;
    std::map<int, std::uint8_t> sides;
    int count = 0;
    bool isOfPyamaze = false; ///< The heading is the one that pyamaze writes.
};

std::optional<RoomColumns> findRoomColumns(std::string_view text)
{
    constexpr int searched = 8;
    LineReader reader(text);
    for (int line = 1; line <= searched && !reader.atEnd(); ++line) {
        const std::string_view heading = reader.next().substr(0, 200);
        if (!containsAnyOf(heading, ",;\t"))
            continue;
        constexpr std::array<std::string_view, 5> ofPyamaze{"cell", "E", "W", "N", "S"};
        RoomColumns columns{.line = line, .isOfPyamaze = std::ranges::equal(wordsOfLine(heading), ofPyamaze)};
        int named = 0;
        for (const std::string_view word : wordsOfLine(heading)) {
            const QString name = toQString(word).toLower();
            if (name == u"cell" || name == u"room" || name == u"position") {
                // One name stands above two numbers.
                columns.row = columns.count;
                ++columns.count;
                columns.column = columns.count;
            } else if (name == u"row" || name == u"y" || name == u"r") {
                columns.row = columns.count;
            } else if (name.startsWith(u"col") || name == u"x" || name == u"c") {
                columns.column = columns.count;
            } else if (const std::uint8_t side = word.size() < 16 && !isDigit(word[0]) ? sideCalled(name) : 0) {
                columns.sides[columns.count] = side;
                named |= side;
            }
            ++columns.count;
        }
        if (named == 0xF && columns.sides.size() == 4 && columns.row >= 0 && columns.column >= 0)
            return columns;
    }
    return std::nullopt;
}

/// Calls `accept` with each room's position and words. Returns an error for the first line that is not a room, or that
/// `accept` refuses.
template <typename Accept>
std::optional<FormatIssue> forEachListedRoom(std::string_view text, const RoomColumns& columns, const Control& control,
                                             Accept accept)
{
    LineReader reader(text);
    for (int line = 1; !reader.atEnd(); ++line) {
        const std::string_view row = reader.next();
        const std::vector<std::string_view> words = wordsOfLine(row);
        if (line % 4096 == 0 && control.cancelled())
            return FormatIssue{FormatIssue::Kind::Cancelled};
        if (line <= columns.line || !containsDigit(row))
            continue;
        const auto isWhole = [&](int at) { return std::ranges::all_of(words[at], isDigit); };
        const auto isFlag = [&](const auto& side) {
            const std::optional<std::string> value = valueOfField(words[side.first]);
            return value == "0" || value == "1";
        };
        if (std::ssize(words) < columns.count || !isWhole(columns.row) || !isWhole(columns.column) ||
            !std::ranges::all_of(columns.sides, isFlag) ||
            !accept(Position{valueOfDigits(words[columns.row]), valueOfDigits(words[columns.column])}, words))
            return FormatIssue{FormatIssue::Kind::BadRoom, line};
    }
    return std::nullopt;
}

std::string pyamazeText(const Board& board, const std::string& newline)
{
    std::string text = "  cell  ,E,W,N,S" + newline;
    for (Position room; room.column < roomsOf(board).width; ++room.column) {
        for (room.row = 0; room.row < roomsOf(board).height; ++room.row) {
            text += "\"(" + std::to_string(room.row + 1) + ", " + std::to_string(room.column + 1) + ")\"";
            for (const std::uint8_t side : {Rooms::east, Rooms::west, Rooms::north, Rooms::south})
                text += RoomConvention{.flagsArePassages = true}.flagOf(board, room, side) ? ",1" : ",0";
            text += newline;
        }
    }
    return text;
}

/// The flag, spelled in the same way as `model`.
std::string_view flagSpelledLike(std::string_view model, bool flag)
{
    if (isDigit(model[0]))
        return flag ? "1" : "0";
    if (isOneOf(model[0], "tf"))
        return flag ? "true" : "false";
    return flag ? "True" : "False";
}

Expected<std::string, FormatIssue> writeRoomTable(RoomConvention convention, Position first, const Board& board,
                                                  const Style& style)
{
    if (std::optional<FormatIssue> issue = whyNoRooms(board))
        return std::move(*issue);
    const std::optional<RoomColumns> columns = findRoomColumns(style.file.text());
    const bool isWrittenAfresh = !columns || board.grid.size() != style.board.grid.size();
    if (std::optional<FormatIssue> issue = whyNotEnclosed(board, style);
        issue && (isWrittenAfresh || columns->isOfPyamaze))
        return std::move(*issue);
    if (isWrittenAfresh)
        return pyamazeText(board, style.file.newline);
    PatchedText text(style.file.text());
    forEachListedRoom(style.file.text(), *columns, {}, [&](Position room, const std::vector<std::string_view>& words) {
        for (const auto& [at, side] : columns->sides) {
            const bool flag = convention.flagOf(board, room - first, side);
            if (flag != (valueOfField(words[at]) == "1"))
                text.replace(words[at], flagSpelledLike(words[at], flag));
        }
        return true;
    });
    return text.finish();
}

CellsOrIssue readRoomTable(const Input& input)
{
    const std::string_view text = input.file.text();
    const std::optional<RoomColumns> columns = findRoomColumns(text);
    if (!columns)
        return wrongFormat("pyamaze");
    Position first{INT_MAX, INT_MAX};
    Position last;
    std::int64_t count = 0;
    std::optional<FormatIssue> issue =
        forEachListedRoom(text, *columns, input.control, [&](Position room, const auto&) {
            first = {std::min(first.row, room.row), std::min(first.column, room.column)};
            last = {std::max(last.row, room.row), std::max(last.column, room.column)};
            ++count;
            return true;
        });
    if (issue || count == 0)
        return issue.value_or(wrongFormat("pyamaze"));
    if (!allowsRooms(last.column + 1LL - first.column, last.row + 1LL - first.row))
        return FormatIssue{FormatIssue::Kind::TooLarge};
    Rooms rooms{{last.column - first.column + 1, last.row - first.row + 1}};
    if (count < rooms.size.cells())
        return FormatIssue{FormatIssue::Kind::MissingRooms, 0, {}, {QString::number(count), sizeDetail(rooms.size)}};

    constexpr std::uint8_t unread = 0xFF;
    rooms.walls.assign(rooms.size.cells(), unread);
    issue = forEachListedRoom(text, *columns, input.control,
                              [&](Position room, const std::vector<std::string_view>& words) {
                                  std::uint8_t flags = 0;
                                  for (const auto& [at, side] : columns->sides)
                                      if (valueOfField(words[at]) == "1")
                                          flags |= side;
                                  return std::exchange(rooms.at(room - first), flags) == unread;
                              });
    if (issue)
        return std::move(*issue);
    const RoomConvention convention = RoomConvention::normalise(rooms);
    CellsOrIssue cells = cellsOfRooms(input, rooms);
    if (cells) {
        cells->spelling.wholeText = std::bind_front(writeRoomTable, convention, first);
        cells->fixedLegend->usualEnds = columns->isOfPyamaze ? pyamazeEnds : nullptr;
    }
    return cells;
}

} // namespace

Format pyamazeFormat()
{
    const Spelling spelling{.wholeText = std::bind_front(writeRoomTable, RoomConvention(), Position()),
                            .extension = ".csv"};
    return {.info = {.name = "pyamaze", .isWritable = true},
            .recognises = [](const Input& input) { return findRoomColumns(input.file.text()).has_value(); },
            .read = readRoomTable,
            .targets = {{.name = "pyamaze",
                         .wall = "#",
                         .floor = " ",
                         .spelling = spelling,
                         .tiling = Tiling::rooms(),
                         .usualEnds = pyamazeEnds,
                         .closesBorder = true}}};
}

} // namespace gridwright
