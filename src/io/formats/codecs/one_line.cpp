#include "io/formats/detect/line_kinds.h"
#include "io/formats/format.h"
#include "io/formats/legend/usual_symbols.h"

#include <numeric>

// The `oneline` format is a maze that has lost its line breaks. Its outer wall shows how long the rows were:
//
//                                   #####
//   ######S  #### ##E  ######  ->   #S  #
//                                   ### #
//                                   #E  #
//                                   #####
//
// The rows are then read like the lines of any other file.

namespace gridwright {

namespace {

/// What may stand in the place of each line break.
constexpr std::array<std::string_view, 4> rowJoints{"", " ", "\\n", "/"};
constexpr std::size_t leastFoldedSide = 4;

/// One way to cut the line into rows.
struct Folding {
    std::vector<std::string_view> rows;
    std::size_t sideOpenings = 0;
};

/// A line whose symbols can be addressed by their index.
class FoldedLine {
public:
    explicit FoldedLine(std::string_view text)
    {
        while (!text.empty())
            m_symbols.push_back(takeSymbol(text));
    }

    std::size_t size() const { return m_symbols.size(); }

    /// A line of nearly nothing but wall has a border at every width.
    bool hasFloor() const
    {
        constexpr std::size_t mostSymbolsPerFloor = 6;
        const auto isFloor = [this](std::string_view symbol) { return !isOuterWall(symbol); };
        return std::ranges::count_if(m_symbols, isFloor) * mostSymbolsPerFloor >= size();
    }

    /// Returns the rows, if the line consists of rows of that width with a wall round them.
    std::optional<Folding> folded(std::size_t width, std::string_view joint) const
    {
        const std::size_t pitch = width + joint.size();
        if ((size() + joint.size()) % pitch != 0)
            return std::nullopt;
        const std::size_t height = (size() + joint.size()) / pitch;
        const std::size_t mostOpenings = std::min<std::size_t>(2, (height - 2) / 2);
        Folding folding;
        for (std::size_t first = 0; first < size(); first += pitch) {
            const std::string_view left = m_symbols[first];
            const std::string_view right = m_symbols[first + width - 1];
            folding.sideOpenings += (isOuterWall(left) ? 0 : 1) + (isOuterWall(right) ? 0 : 1);
            if (folding.sideOpenings > mostOpenings || (first > 0 && between(folding.rows.back(), left) != joint))
                return std::nullopt;
            folding.rows.push_back(spanning(left, right));
        }
        return isSolid(folding.rows.front()) && isSolid(folding.rows.back()) ? std::optional(folding) : std::nullopt;
    }

private:
    bool isOuterWall(std::string_view symbol) const
    {
        // The second symbol is asked too, because the first may be a post such as `o`.
        const WallKind kind = wallKindOf(symbol);
        return symbol == m_symbols[0] || (kind != WallKind::None && kind == wallKindOf(m_symbols[1]));
    }

    std::vector<std::string_view> m_symbols;
};

/// Returns the rows with the fewest openings in their side walls. The list is empty if the block is no such maze.
std::vector<std::string_view> foldedRows(const Input& input)
{
    if (input.block.lines.size() != 1 || input.block.hasExactHeader)
        return {};
    std::string_view text = trimmed(input.file.lines[input.block.lines.front()]);
    if (text.ends_with("\\n"))
        text.remove_suffix(2);
    constexpr std::size_t mostBytes = 1 << 20;
    if (text.size() < leastFoldedSide * leastFoldedSide || text.size() > mostBytes)
        return {};
    const FoldedLine line(text);
    if (line.size() < leastFoldedSide * leastFoldedSide || !line.hasFloor())
        return {};

    std::optional<Folding> best;
    for (const std::string_view joint : rowJoints) {
        for (std::size_t width = leastFoldedSide;
             (width + joint.size()) * leastFoldedSide <= line.size() + joint.size(); ++width) {
            std::optional<Folding> folding = line.folded(width, joint);
            if (folding && (!best || folding->sideOpenings < best->sideOpenings))
                best = std::move(folding);
        }
    }
    return best ? best->rows : std::vector<std::string_view>();
}

CellsOrIssue readOneLine(const Input& input)
{
    TextFile file = input.file;
    file.lines = foldedRows(input);
    if (file.lines.empty())
        return wrongFormat("oneline");
    Block block{.lines = std::vector<int>(file.lines.size()), .hints = input.block.hints};
    std::iota(block.lines.begin(), block.lines.end(), 0);
    const Input rows{input.bytes, file, block, input.control};
    // The plain format recognises any rows, so the search always ends at a format.
    const Format& format = *std::ranges::find_if(allFormats(), [&rows](const Format& other) {
        return other.rows == Format::Rows::Characters && other.info.holdsMarks && other.recognises(rows);
    });
    CellsOrIssue cells = format.read(rows);
    if (!cells)
        return cells;

    const int line = input.block.lines.front() + 1;
    std::ranges::fill(cells->layout.lineOfRow, line);
    for (FormatIssue& warning : cells->warnings)
        warning.line = line;
    if (cells->badRow)
        cells->badRow->line = line;
    cells->others.clear();
    cells->layout.header = input.block.header;
    cells->checkHeader();
    return cells;
}

} // namespace

Format oneLineFormat()
{
    return {.info = {.name = "oneline", .isWritable = true, .holdsMarks = true},
            .recognises = [](const Input& input) { return !foldedRows(input).empty(); },
            .read = readOneLine};
}

} // namespace gridwright
