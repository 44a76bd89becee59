#include "io/formats/codecs/rooms.h"

#include <numeric>

namespace gridwright {

namespace {

// The `thin` format draws walls as lines. A room may be several characters wide and several lines high, but it becomes
// one cell:
//
//   +---+---+        #####
//   | S     |        #S  #
//   +---+   +   ->   ### #
//   | E     |        #E  #
//   +---+---+        #####
//
// The posts may be another character or blank, and the walls between them may be underscores.

/// How a thin maze is drawn.
struct ThinStyle {
    char post = '+';
    char dash = '-';          ///< The character with which `wall` is drawn.
    std::string wall = "---"; ///< The wall between two posts.
    int linesPerRoom = 1;

    int pitchAcross() const { return static_cast<int>(wall.size()) + 1; }
    int pitchDown() const { return linesPerRoom + 1; }
};

/// Reads a block of lines as posts, walls and rooms.
class ThinReader {
public:
    explicit ThinReader(const Input& input) : m_input(input), m_indent(commonIndent(input.file, input.block)) {}

    ThinStyle style;
    GridSize characters;

    std::string_view indent() const { return m_indent; }
    GridSize rooms() const
    {
        return {(characters.width - 1) / style.pitchAcross(), (characters.height - 1) / style.pitchDown()};
    }

    /// Finds the distance between the posts, across and down. Returns false if the lines are not a thin maze.
    bool measure()
    {
        characters = {0, static_cast<int>(m_input.block.lines.size())};
        if (characters.height < 3 || !findPostAndDash())
            return false;
        std::size_t across = 0;
        int down = 0;
        std::optional<std::pair<int, std::size_t>> firstDash;
        for (int row = 0; row < characters.height && across != 1 && down != 1; ++row) {
            const std::string line = lineAt(row);
            characters.width = std::max(characters.width, static_cast<int>(line.size()));
            const std::size_t dash = line.find(style.dash);
            if (dash != std::string::npos || (!hasBlankPosts() && line.starts_with(style.post)))
                down = std::gcd(down, row);
            if (dash != std::string::npos && !firstDash)
                firstDash = {row, dash};
            for (std::size_t column = 0; column < line.size(); ++column) {
                const bool isOnPost =
                    line[column] == '|' || (row == 0 && !hasBlankPosts() && line[column] == style.post);
                if (isOnPost && (across == 0 || column % across != 0))
                    across = std::gcd(across, column);
                // Blank posts cannot be seen, but all walls begin at the same distance from one.
                const bool beginsWall = line[column] == style.dash && (column == 0 || line[column - 1] != style.dash);
                if (hasBlankPosts() && beginsWall)
                    across =
                        std::gcd(across, std::max(column, firstDash->second) - std::min(column, firstDash->second));
            }
        }
        // Short lines are padded to the full width. This limit keeps a small file from becoming a huge drawing.
        constexpr std::int64_t mostPadding = 64;
        if (characters.cells() > mostPadding * m_input.file.utf8.size())
            return false;
        if (across < 2 || down < 2 || (!firstDash && style.post != '+') || (characters.width - 1) % across != 0 ||
            (characters.height - 1) % down != 0)
            return false;
        style.wall = !firstDash
                         ? std::string(across - 1, style.dash)
                         : paddedLineAt(firstDash->first).substr(firstDash->second / across * across + 1, across - 1);
        style.linesPerRoom = down - 1;
        return style.wall.size() == across - 1 && isOneOf(style.dash, style.wall) &&
               style.wall.find_first_not_of(std::string{style.dash, ' '}) == std::string::npos;
    }

    /// Returns one byte for each cell of the grid's row, or nothing if its lines do not fit the lattice.
    std::optional<std::string> cellsOfRow(int row)
    {
        const int across = style.pitchAcross();
        std::string cells(2 * rooms().width + 1, ' ');
        const bool holdsPosts = row % 2 == 0;
        for (int index = 0; index < (holdsPosts ? 1 : style.linesPerRoom); ++index) {
            const std::string line = paddedLineAt(firstLineOf(row) + index);
            for (std::size_t column = 0; column < cells.size(); ++column) {
                const std::string_view part =
                    std::string_view(line).substr(column / 2 * across + column % 2, column % 2 == 0 ? 1 : across - 1);
                const bool isPost = holdsPosts && column % 2 == 0;
                const bool isWall = holdsPosts ? part == style.wall : column % 2 == 0 && part == "|";
                if (isPost && part == outsideText) {
                    cells[column] = part[0];
                    continue;
                }
                m_missingPosts += isPost && part[0] != style.post ? 1 : 0;
                if (isPost && part[0] != style.post && !isOneOf(part[0], " -|+"))
                    return std::nullopt;
                if (!isPost && index > 0 && column % 2 == 0 && isWall != (cells[column] == '#'))
                    return std::nullopt;
                if (isPost || isWall)
                    cells[column] = '#';
                else if (!mergeIntoCell(part, cells[column]))
                    return std::nullopt;
            }
        }
        return cells;
    }

    /// Call this after every row has been read.
    bool hasEnoughPosts() const
    {
        // In the `underscore` format, a bar may stand where a post would be.
        if (style.dash == '_')
            return m_missingPosts == 0;
        // Where the posts are blank, a wall that is drawn through one still shows the same maze.
        const int leastPostsPerMissingPost = hasBlankPosts() ? 2 : 5;
        return m_missingPosts * leastPostsPerMissingPost <= (rooms().width + 1LL) * (rooms().height + 1LL);
    }
    int firstLineOf(int row) const { return row / 2 * style.pitchDown() + row % 2; }
    int lastLineOf(int row) const { return firstLineOf(row) + (row % 2 == 0 ? 0 : style.linesPerRoom - 1); }

    std::string_view symbolOf(const char& byte) const
    {
        const auto code = static_cast<unsigned char>(byte);
        return code < firstStandIn ? std::string_view(&byte, 1) : m_standsFor[code - firstStandIn];
    }

private:
    static constexpr std::size_t firstStandIn = 0x80;

    bool hasBlankPosts() const { return style.post == ' '; }

    /// Takes both characters from the top line. Returns false if it cannot be the top of a thin maze.
    bool findPostAndDash()
    {
        const std::string top = lineAt(0);
        if (top.empty())
            return false;
        style.post = top.starts_with(outsideText) ? '+' : top[0];
        style.dash = isOneOf('_', top) && !isOneOf('-', top) ? '_' : '-';
        // With the two usual posts, the whole top may be open.
        return isOneOf(style.post, "+o") || (isOneOf(style.post, " .*#O") && isOneOf(style.dash, top));
    }

    /// Adds the characters of a room or a passage to its cell. They may repeat one symbol, and may include the dots of
    /// a route. Returns false for anything else.
    bool mergeIntoCell(std::string_view part, char& cell) const
    {
        for (const char byte : part) {
            if (byte == ' ' || byte == cell || (byte == '.' && cell != ' '))
                continue;
            if ((cell != ' ' && cell != '.') || byte == style.dash || isOneOf(byte, "+-|\t"))
                return false;
            cell = byte;
        }
        return true;
    }

    /// Returns the line with one byte for each symbol. A symbol that is not ASCII is replaced by a stand-in byte.
    std::string lineAt(int index)
    {
        std::string_view text = trimmedRight(withoutIndent(m_input.file.lines[m_input.block.lines[index]], m_indent));
        if (isAscii(text))
            return std::string(text);
        std::string line;
        while (!text.empty()) {
            const std::string_view symbol = plainSymbol(takeSymbol(text));
            auto known = std::find(m_standsFor.begin(), m_standsFor.end(), symbol);
            if (symbol.size() > 1 && known == m_standsFor.end() && m_standsFor.size() < firstStandIn)
                known = m_standsFor.insert(known, symbol);
            // If no stand-in is left, the symbol becomes a tab, which no room may hold.
            if (symbol.size() == 1)
                line += symbol[0];
            else if (known == m_standsFor.end())
                line += '\t';
            else
                line += static_cast<char>(firstStandIn + (known - m_standsFor.begin()));
        }
        return line;
    }

    std::string paddedLineAt(int index)
    {
        std::string line = lineAt(index);
        line.resize(characters.width, ' ');
        return line;
    }

    const Input& m_input;
    std::string_view m_indent;
    std::vector<std::string_view> m_standsFor;
    std::int64_t m_missingPosts = 0;
};

RowWriter thinRowWriter(const ThinStyle& style, const Board& board, const std::string& lineBreak)
{
    return [style, legend = board.legend, lineBreak](std::string& text, std::span<const Cell> cells, int row) {
        const bool holdsPosts = row % 2 == 0;
        const int lines = holdsPosts ? 1 : style.linesPerRoom;
        const std::size_t gap = style.wall.size();
        for (int line = 0; line < lines; ++line) {
            text += line > 0 ? std::string_view(lineBreak) : "";
            for (std::size_t column = 0; column < cells.size(); ++column) {
                const std::string_view symbol = legend[cells[column]].text;
                const std::string_view shown = line == (lines - 1) / 2 ? symbol : " ";
                if (column % 2 == 0 && symbol == "#")
                    text += holdsPosts ? style.post : '|';
                else if (column % 2 == 0)
                    text += shown;
                else if (holdsPosts && symbol == "#")
                    text += style.wall;
                else
                    text.append((gap - 1) / 2, ' ').append(shown).append(gap / 2, ' ');
            }
        }
    };
}

Spelling thinSpelling(const ThinStyle& style)
{
    return {std::bind_front(thinRowWriter, style)};
}

/// A header may count the characters, the rooms or the cells.
void fitThinHeader(const ThinReader& reader, Cells& cells)
{
    const auto inRooms = [](GridSize size) { return GridSize{size.width / 2, size.height / 2}; };
    const auto inCharacters = [style = reader.style](GridSize size) {
        return GridSize{size.width / 2 * style.pitchAcross() + 1, size.height / 2 * style.pitchDown() + 1};
    };
    if (cells.layout.header && cells.layout.header->fitTo(reader.characters))
        cells.spelling.headerSize = inCharacters;
    else if (cells.layout.header && cells.layout.header->fitTo(reader.rooms()))
        cells.spelling.headerSize = inRooms;
    cells.checkHeader();
}

/// Some drawings put a dot into each room to show where it is. A route would have dots in the passages too.
bool dotsAreRooms(const Cells& cells)
{
    const std::optional<Cell> dot = cells.symbols.find(".");
    if (!dot)
        return false;
    std::int64_t dottedRooms = 0;
    std::int64_t blankRooms = 0;
    const std::optional<Cell> blank = cells.symbols.find(" ");
    for (int row = 1; row < cells.grid.rows(); row += 2) {
        for (int column = 1; column < cells.grid.columns(); column += 2) {
            dottedRooms += cells.grid.at({row, column}) == dot ? 1 : 0;
            blankRooms += cells.grid.at({row, column}) == blank ? 1 : 0;
        }
    }
    return dottedRooms == cells.symbols.tallies()[*dot].count && dottedRooms > blankRooms;
}

bool isThin(const Input& input)
{
    ThinReader reader(input);
    // One large room is only a frame around a drawing.
    constexpr int largestLoneRoom = 5 * 3;
    if (!reader.measure() || (reader.rooms().cells() == 1 && reader.characters.cells() > largestLoneRoom))
        return false;
    if (!allowsRooms(reader.rooms().width, reader.rooms().height))
        return true;
    for (int row = 0; row <= 2 * reader.rooms().height && !input.control.cancelled(); ++row) {
        if (!reader.cellsOfRow(row))
            return false;
    }
    return reader.hasEnoughPosts();
}

CellsOrIssue readThin(const Input& input)
{
    ThinReader reader(input);
    if (!reader.measure())
        return wrongFormat("thin");
    if (input.file.hasMoreLines || !allowsRooms(reader.rooms().width, reader.rooms().height))
        return FormatIssue{FormatIssue::Kind::TooLarge};

    Cells cells = roomCells();
    cells.grid = Grid::uninitialised({2 * reader.rooms().width + 1, 2 * reader.rooms().height + 1});
    cells.spelling = thinSpelling(reader.style);
    cells.layout = {.indent = std::string(reader.indent()), .header = input.block.header};
    cells.warnings = input.block.warnings;
    cells.hints = input.block.hints;
    cells.isBlock = true;
    for (int row = 0; row < cells.grid.rows(); ++row) {
        if (!input.proceed(row, cells.grid.rows()))
            return FormatIssue{FormatIssue::Kind::Cancelled};
        const int line = input.block.lines[reader.firstLineOf(row)];
        const std::optional<std::string> bytes = reader.cellsOfRow(row);
        if (!bytes)
            return wrongFormat("thin", line + 1);
        cells.layout.rows.push_back(
            spanning(input.file.lines[line], input.file.lines[input.block.lines[reader.lastLineOf(row)]]));
        cells.layout.lineOfRow.push_back(line + 1);
        const std::span<Cell> target = cells.grid.writableRow(row);
        for (int column = 0; column < cells.grid.columns(); ++column) {
            const std::string_view symbol = reader.symbolOf((*bytes)[column]);
            target[column] = cells.symbols.count(symbol, {row, column});
            if (symbol != "#" && symbol != " " && cells.symbols.tallies()[target[column]].text == missingText)
                cells.noteBadCell({row, column}, symbol);
        }
    }
    if (dotsAreRooms(cells))
        cells.fixedLegend->floors.emplace_back(".");
    fitThinHeader(reader, cells);
    return cells;
}

} // namespace

Format thinFormat()
{
    return {.info = {.name = "thin", .isWritable = true, .holdsMarks = true},
            .rows = Format::Rows::Characters,
            .recognises = isThin,
            .read = readThin,
            .targets = {{"thin", "#", " ", thinSpelling({}), Tiling::rooms()}}};
}

} // namespace gridwright
