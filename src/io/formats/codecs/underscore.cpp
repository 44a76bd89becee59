#include "io/formats/codecs/rooms.h"
#include "io/formats/legend/usual_symbols.h"

#include <numeric>

// The `underscore` format has a line of underscores for the top wall, and then one line for each row of rooms. `_` is
// the bottom wall of a room, and `|` is a side wall:
//
//    ___          #####
//   |_  |         #   #
//   |___|   ->    ### #
//                 #   #
//                 #####

namespace gridwright {

namespace {

constexpr std::string_view drawing = "_|. ";

/// How such a maze is drawn.
struct Underscores {
    std::vector<int> lines;
    std::string indent;
    std::size_t pitch = 2;
    GridSize rooms;
    bool joinsWalls = false; ///< A post between two bottom walls is an underscore too.
    /// The marks, with their lines and columns in the drawing. A mark hides the bottom wall of its room.
    std::vector<std::pair<Position, char>> marks;
};

/// Whether lines of bottom walls and lines of side walls take turns, as they do in the `thin` format.
bool hasOwnLinesForBottoms(const TextFile& file, const std::vector<int>& lines)
{
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (containsAnyOf(file.lines[lines[index]], index % 2 == 0 ? "|" : "_"))
            return false;
    }
    return true;
}

std::optional<Underscores> findUnderscores(const Input& input)
{
    const TextFile& file = input.file;
    const std::vector<int>& lines = input.block.lines;
    if (lines.size() < 2 || input.block.hasExactHeader)
        return std::nullopt;
    const std::string_view top = file.lines[lines.front()];
    if (!containsAnyOf(top, "_") || top.find_first_not_of("_ .") != std::string_view::npos ||
        hasOwnLinesForBottoms(file, lines))
        return std::nullopt;
    Underscores found{lines, std::string(commonIndent(file, input.block)), 0};
    std::size_t width = 0;
    for (const int line : lines) {
        const std::string_view row = trimmedRight(withoutIndent(file.lines[line], found.indent));
        for (std::size_t at = row.find_first_not_of(drawing); at != std::string_view::npos;
             at = row.find_first_not_of(drawing, at + 1)) {
            if (usualAsStart(row.substr(at, 1)) + usualAsEnd(row.substr(at, 1)) == 0 || found.marks.size() == 2)
                return std::nullopt;
            found.marks.emplace_back(
                Position{static_cast<int>(std::ranges::find(lines, line) - lines.begin()), static_cast<int>(at)},
                row[at]);
        }
        for (std::size_t at = row.find('|'); at != std::string_view::npos; at = row.find('|', at + 1))
            found.pitch = std::gcd(found.pitch, at);
        width = std::max(width, row.size());
    }
    // The bars may be several rooms apart, so the pitch may be a divisor of their distance. At the right pitch, the
    // bottom of each room is all wall or all open.
    const auto fits = [&, bars = found.pitch](std::size_t pitch) {
        return bars > 0 && bars % pitch == 0 && (pitch != 4 || width > bars + 1) &&
               std::ranges::all_of(lines, [&](int line) {
                   const std::string_view row = withoutIndent(file.lines[line], found.indent);
                   for (std::size_t at = 2; at < std::min(row.size(), width); ++at) {
                       if (at % pitch > 1 && row[at] != row[at - 1] && isOneOf(row[at], drawing) &&
                           isOneOf(row[at - 1], drawing))
                           return false;
                   }
                   return true;
               });
    };
    found.pitch = 0;
    for (const std::size_t pitch : {4, 2, 3}) {
        if (fits(pitch)) {
            found.pitch = pitch;
            break;
        }
    }
    const auto isOnPost = [&found](const auto& mark) { return mark.first.column % found.pitch == 0; };
    if (found.pitch == 0 || std::ranges::any_of(found.marks, isOnPost) || !containsAnyOf(file.lines[lines.back()], "_"))
        return std::nullopt;
    found.rooms = {static_cast<int>(width / found.pitch), static_cast<int>(lines.size()) - 1};
    found.joinsWalls = top.find(std::string(found.pitch, '_')) != std::string_view::npos;
    return found;
}

/// Line 0 is the top wall.
std::string underscoreLine(const Underscores& style, const Board& board, int line)
{
    const auto hasFloor = [&](int column) {
        return column > 0 && column < board.grid.columns() && board.isWall({2 * line, column});
    };
    std::string text = style.indent;
    for (int column = 0; column < board.grid.columns(); ++column) {
        if (column % 2 == 1)
            text.append(style.pitch - 1, hasFloor(column) ? '_' : ' ');
        else if (line > 0 && board.isWall({2 * line - 1, column}))
            text += '|';
        else
            text += style.joinsWalls && hasFloor(column - 1) && hasFloor(column + 1) ? '_' : ' ';
    }
    for (const auto& [at, mark] : style.marks) {
        if (at.row == line && style.indent.size() + at.column < text.size())
            text[style.indent.size() + at.column] = mark;
    }
    return std::string(trimmedRight(text));
}

Expected<std::string, FormatIssue> writeUnderscores(const Underscores& drawn, const Board& board, const Style& style)
{
    if (std::optional<FormatIssue> issue = whyNoRooms(board))
        return std::move(*issue);
    const auto file = TextFile::decode(style.file.utf8);
    const bool isSameSize = board.grid.size() == style.board.grid.size();
    std::string rows;
    for (int line = 0; line <= roomsOf(board).height; ++line) {
        const std::string text = underscoreLine(drawn, board, line);
        const auto isKept = [&](int row) {
            return row < 0 || std::ranges::equal(board.grid.row(row), style.board.grid.row(row), [&](Cell a, Cell b) {
                       return board.legend[a].text == style.board.legend[b].text;
                   });
        };
        rows += line > 0 ? style.file.newline : "";
        rows += isSameSize && isKept(2 * line - 1) && isKept(2 * line) ? file->lines[drawn.lines[line]] : text;
    }
    if (drawn.lines.empty())
        return rows + style.file.newline;
    PatchedText text(file->text());
    text.replace(spanning(file->lines[drawn.lines.front()], file->lines[drawn.lines.back()]), rows);
    return text.finish();
}

CellsOrIssue readUnderscores(const Input& input)
{
    const std::optional<Underscores> drawn = findUnderscores(input);
    if (!drawn)
        return wrongFormat("underscore");
    constexpr std::int64_t mostPadding = 64;
    if (!allowsRooms(drawn->rooms.width, drawn->rooms.height) ||
        drawn->rooms.cells() > mostPadding * input.file.utf8.size())
        return FormatIssue{FormatIssue::Kind::TooLarge};
    const auto holds = [&](int line, std::size_t at, char wall) {
        const std::string_view row = withoutIndent(input.file.lines[drawn->lines[line]], drawn->indent);
        const bool isMarkOnBorder = at < row.size() && !isOneOf(row[at], drawing) && line == drawn->rooms.height;
        return isMarkOnBorder || (at < row.size() && row[at] == wall);
    };
    Rooms rooms{drawn->rooms};
    for (int row = 0; row < rooms.size.height; ++row) {
        for (std::size_t left = 0; left < rooms.size.width * drawn->pitch; left += drawn->pitch) {
            rooms.walls.push_back((holds(row, left + 1, '_') ? Rooms::north : 0) |
                                  (holds(row + 1, left + 1, '_') ? Rooms::south : 0) |
                                  (holds(row + 1, left, '|') ? Rooms::west : 0) |
                                  (holds(row + 1, left + drawn->pitch, '|') ? Rooms::east : 0));
        }
    }
    CellsOrIssue cells = cellsOfRooms(input, rooms);
    if (!cells)
        return cells;
    cells->spelling.wholeText = std::bind_front(writeUnderscores, *drawn);
    cells->warnings = input.block.warnings;
    cells->hints = input.block.hints;
    cells->isBlock = true;
    for (const auto& [at, mark] : drawn->marks) {
        const std::string_view symbol(&mark, 1);
        const Position room{2 * at.row - 1, 2 * (at.column / static_cast<int>(drawn->pitch)) + 1};
        const bool isStart = cells->hints.end || (!cells->hints.start && usualAsStart(symbol) >= usualAsEnd(symbol));
        std::optional<StatedCell>& hint = isStart ? cells->hints.start : cells->hints.end;
        hint = {room, StatedCell::Counting::Exact};
        if (at.row < rooms.size.height && !input.isForced)
            cells->warnings.push_back({FormatIssue::Kind::HiddenWall, drawn->lines[at.row] + 1});
    }
    for (int row = 0; row < cells->grid.rows(); ++row)
        cells->layout.lineOfRow.push_back(drawn->lines[(row + 1) / 2] + 1);
    return cells;
}

} // namespace

Format underscoreFormat()
{
    const Spelling spelling{.wholeText = std::bind_front(writeUnderscores, Underscores())};
    return {.info = {.name = "underscore", .isWritable = true},
            .rows = Format::Rows::Characters,
            .recognises = [](const Input& input) { return findUnderscores(input).has_value(); },
            .read = readUnderscores,
            .targets = {{"underscore", "#", " ", spelling, Tiling::rooms()}}};
}

} // namespace gridwright
