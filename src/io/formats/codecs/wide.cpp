#include "core/analysis/marking.h"
#include "core/grid/grid_limits.h"
#include "io/formats/detect/line_kinds.h"
#include "io/formats/format.h"
#include "io/formats/legend/usual_symbols.h"

#include <cmath>

// In the `wide` format, each cell is two to four characters wide, so that it looks square. A cell is filled with its
// symbol, or has it once among floor, or is a short label that begins with it:
//
//   ###############        #####
//   ### S  .  E ###   ->   #S.E#
//   ###############        #####
//
// An emoji or an East Asian character fills a cell of two characters by itself.

namespace gridwright {

namespace {

constexpr int narrowestWideCell = 2;
constexpr int widestWideCell = 4;

struct WideCell {
    enum class Form { Repeated, Padded, Label, DoubleWidth };

    std::string_view symbol;
    std::string_view text; ///< How the file spells the cell. At the end of a line, its trailing spaces are missing.
    Form form = Form::Repeated;

    /// A mark may stand anywhere in its cell, but everything else must be spelled in one way.
    bool isSpelledLike(const WideCell& other) const
    {
        return form == other.form && (form == Form::Padded || symbol == " " || trimmed(text) == trimmed(other.text));
    }
    bool isFilledWithWall() const
    {
        return (form == Form::Repeated || form == Form::DoubleWidth) && usualAsFloor(symbol) < Usual::likelyFloor;
    }
};

/// Removes one cell from the start of a row that is not empty. Returns nothing if its characters are not one cell.
std::optional<WideCell> takeWideCell(std::string_view& row, int width)
{
    const std::string_view start = row.substr(0, 0);
    std::array<std::string_view, widestWideCell> all{" ", " ", " ", " "};
    const std::span<std::string_view> symbols = std::span(all).first(width);
    symbols[0] = plainSymbol(takeSymbol(row));
    if (width == narrowestWideCell && isDoubleWidth(symbols[0]))
        return WideCell{symbols[0], between(start, row), WideCell::Form::DoubleWidth};
    for (int index = 1; index < width && !row.empty(); ++index)
        symbols[index] = plainSymbol(takeSymbol(row));

    const std::string_view text = between(start, row);
    if (text == "[]" && width == narrowestWideCell)
        return WideCell{"#", text};
    // Some programs put a space after each cell.
    const std::span<std::string_view> filled =
        symbols.first(width > narrowestWideCell && symbols.back() == " " ? width - 1 : width);
    if (std::ranges::count(filled, symbols[0]) == std::ssize(filled))
        return WideCell{symbols[0], text};
    const auto isLetter = [](std::string_view symbol) {
        return symbol.size() == 1 && QChar::isLetter(static_cast<char32_t>(symbol[0]));
    };
    if (std::ranges::all_of(symbols, isLetter))
        return WideCell{symbols[0], text, WideCell::Form::Label};
    for (const std::string_view padding : {" ", ".", "0", "_"}) {
        const auto isPadding = [padding](std::string_view symbol) { return symbol == padding; };
        const auto symbol = std::ranges::find_if_not(symbols, isPadding);
        if (std::ranges::count_if(symbols, isPadding) == width - 1 && usualAsWall(*symbol) < Usual::certainWall)
            return WideCell{*symbol, text, WideCell::Form::Padded};
    }
    return std::nullopt;
}

/// Cuts the rows of a block into cells of one width.
class WideRows {
public:
    WideRows(const Input& input, int width)
        : m_input(input), m_indent(commonIndent(input.file, input.block)), m_width(width)
    {
    }

    int count() const { return static_cast<int>(m_input.block.lines.size()); }
    std::string_view indent() const { return m_indent; }

    /// Returns up to `most` cells of the row. Returns nothing if it does not consist of cells, or if it spells a symbol
    /// differently from an earlier cell.
    std::optional<std::vector<WideCell>> cellsOf(int row, int most = limits::gridSide + 1)
    {
        std::string_view text = trimmedRight(withoutIndent(m_input.file.lines[m_input.block.lines[row]], m_indent));
        std::vector<WideCell> cells;
        while (!text.empty() && std::ssize(cells) < most) {
            const std::optional<WideCell> cell = takeWideCell(text, m_width);
            if (!cell || !m_firstOfSymbol.try_emplace(cell->symbol, *cell).first->second.isSpelledLike(*cell))
                return std::nullopt;
            cells.push_back(*cell);
        }
        return cells;
    }

    bool allFit()
    {
        for (int row = 0; row < count() && !m_input.control.cancelled(); ++row) {
            if (!cellsOf(row))
                return false;
        }
        return true;
    }

    /// How the cells that were cut so far spell their symbols.
    std::map<std::string, std::string> spellings() const
    {
        std::map<std::string, std::string> spelled;
        for (const auto& [symbol, cell] : m_firstOfSymbol) {
            const std::size_t lost = cell.form == WideCell::Form::DoubleWidth ? 0 : m_width - symbolCount(cell.text);
            spelled.emplace(symbol, std::string(cell.text).append(lost, ' '));
        }
        return spelled;
    }

private:
    const Input& m_input;
    std::string_view m_indent;
    int m_width;
    std::map<std::string_view, WideCell> m_firstOfSymbol;
};

/// Counts the places where a stretch of wall begins or ends. If each character were a cell, such a place would lie
/// between two wide cells only by chance.
int wallEdgesIn(const std::vector<WideCell>& cells)
{
    int edges = 0;
    for (std::size_t column = 1; column < cells.size(); ++column) {
        const WideCell& left = cells[column - 1];
        const WideCell& right = cells[column];
        const bool hasRepeated = left.form == WideCell::Form::Repeated || right.form == WideCell::Form::Repeated;
        if (left.symbol != right.symbol && hasRepeated && (left.isFilledWithWall() || right.isFilledWithWall()))
            ++edges;
    }
    return edges;
}

/// Weighs the top left part of the block. There is no evidence if that part does not consist of such cells.
Evidence weighWideCells(const Input& input, int width)
{
    constexpr int sampledSide = 48;
    WideRows rows(input, width);
    int edges = 0;
    std::vector<bool> wallsAbove;
    std::vector<int> heights; // Of each group of neighbouring rows that have the same walls.
    for (int row = 0; row < std::min(rows.count(), sampledSide); ++row) {
        const std::optional<std::vector<WideCell>> cells = rows.cellsOf(row, sampledSide);
        if (!cells)
            return {};
        std::vector<bool> walls;
        for (const WideCell& cell : *cells)
            walls.push_back(cell.isFilledWithWall());
        if (row == 0 || walls != wallsAbove) {
            edges += wallEdgesIn(*cells);
            heights.push_back(0);
        }
        ++heights.back();
        wallsAbove = std::move(walls);
    }
    // If the rows repeat too, the grid was enlarged in both directions, and its characters are already square cells.
    if (heights.empty() || std::count(heights.begin(), heights.end() - 1, 1) == 0)
        return {};
    const std::vector<std::string_view>& lines = input.file.lines;
    return Evidence()
        .add(Clues::wholeCells, edges * std::log2(width))
        .addIf(isSolid(lines[input.block.lines.front()]) && isSolid(lines[input.block.lines.back()]),
               Clues::wideBorder);
}

/// Returns the largest width that has enough evidence and fits every row.
std::optional<int> evidentCellWidth(const Input& input)
{
    for (int width = widestWideCell; width >= narrowestWideCell; --width) {
        if (weighWideCells(input, width).total() >= Clues::leastForWideCells && WideRows(input, width).allFit())
            return width;
    }
    return std::nullopt;
}

/// Returns the largest width that fits every row, for a user who has named the format.
std::optional<int> possibleCellWidth(const Input& input)
{
    for (int width = widestWideCell; width >= narrowestWideCell; --width) {
        if (WideRows(input, width).allFit())
            return width;
    }
    return std::nullopt;
}

/// Spells a symbol that the file does not have yet.
std::string newWideCell(const Symbol& symbol, int width)
{
    if (width == narrowestWideCell && isDoubleWidth(symbol.text))
        return symbol.text;
    std::string text;
    const bool isRepeated = usualAsWall(symbol.text) >= Usual::certainWall;
    for (int index = 0; index < width; ++index)
        text += isRepeated || index == (width - 1) / 2 ? symbol.text : " ";
    return text;
}

Spelling wideSpelling(int width, std::map<std::string, std::string> spellings)
{
    return {[width, spellings = std::move(spellings)](const Board& board, const std::string&) -> RowWriter {
        std::vector<std::string> texts;
        for (const Symbol& symbol : board.legend.symbols()) {
            const auto known = spellings.find(symbol.text);
            texts.push_back(known != spellings.end() ? known->second : newWideCell(symbol, width));
        }
        return [texts](std::string& text, std::span<const Cell> cells, int) {
            for (const Cell cell : cells)
                text += texts[cell];
        };
    }};
}

bool isWideFormat(const Input& input)
{
    return !input.block.hasExactHeader && input.block.split.separator == 0 && evidentCellWidth(input);
}

CellsOrIssue readWide(const Input& input)
{
    std::optional<int> width = evidentCellWidth(input);
    if (!width)
        width = possibleCellWidth(input);
    if (!width)
        return wrongFormat("wide");

    WideRows rows(input, *width);
    std::vector<int> lengths;
    GridSize size{0, rows.count()};
    for (int row = 0; row < size.height; ++row) {
        if (!input.proceed(row, 2 * size.height))
            return FormatIssue{FormatIssue::Kind::Cancelled};
        lengths.push_back(static_cast<int>(rows.cellsOf(row).value_or(std::vector<WideCell>()).size()));
        size.width = std::max(size.width, lengths.back());
    }
    if (size.width == 0)
        return wrongFormat("wide");
    if (input.file.hasMoreLines || !limits::allowsGrid(size.width, size.height))
        return FormatIssue{FormatIssue::Kind::TooLarge};

    Cells cells{.grid = Grid::uninitialised(size), .spelling = wideSpelling(*width, rows.spellings())};
    cells.placeAt(input.file, input.block, rows.indent());
    for (Position at; at.row < size.height; ++at.row) {
        if (!input.proceed(size.height + at.row, 2 * size.height))
            return FormatIssue{FormatIssue::Kind::Cancelled};
        const std::vector<WideCell> row = rows.cellsOf(at.row).value_or(std::vector<WideCell>());
        for (at.column = 0; at.column < std::ssize(row); ++at.column) {
            const Cell cell = cells.symbols.count(row[at.column].symbol, at);
            cells.grid.set(at, cell);
            if (cells.symbols.tallies()[cell].text == missingText)
                cells.noteBadCell(at, row[at.column].text);
        }
    }
    cells.equaliseRows(lengths, cells.symbols.find(".") && !cells.symbols.find(" ") ? "" : " ");

    const auto inCharacters = [width = *width](GridSize grid) { return GridSize{grid.width * width, grid.height}; };
    if (cells.layout.header && cells.layout.header->fitTo(inCharacters(cells.grid.size())))
        cells.spelling.headerSize = inCharacters;
    cells.checkHeader();
    cells.others.push_back({.topic = Proposal::Topic::Format,
                            .choice = {.format = plainFormat(Format::Rows::Characters).info.name},
                            .behind = weighWideCells(input, *width).total()});
    return cells;
}

} // namespace

Format wideFormat()
{
    return {.info = {.name = "wide", .isWritable = true, .holdsMarks = true, .holdsBlocks = true},
            .rows = Format::Rows::Characters,
            .recognises = isWideFormat,
            .read = readWide};
}

} // namespace gridwright
