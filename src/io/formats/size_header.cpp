#include "io/formats/format.h"
#include "io/formats/legend/usual_symbols.h"

// The member of Cells that compares the size header with the grid.

namespace gridwright {

namespace {

/// The shape of a large grid is judged by this many of its first rows and columns.
constexpr int judgedSide = 32;

/// Whether the cell has the symbol of the top left corner, or another symbol of the same kind of wall.
bool isLikeCorner(const Cells& cells, Position at)
{
    const std::string& corner = cells.symbols.tallies()[cells.grid.at({0, 0})].text;
    const std::string& symbol = cells.symbols.tallies()[cells.grid.at(at)].text;
    return symbol == corner || (wallKindOf(corner) != WallKind::None && wallKindOf(symbol) == wallKindOf(corner));
}

bool hasAllPosts(const Cells& cells)
{
    const GridSize size = cells.grid.size();
    for (int row = 0; row < std::min(size.height, judgedSide); row += 2) {
        for (int column = 0; column < std::min(size.width, judgedSide); column += 2) {
            if (!isLikeCorner(cells, {row, column}))
                return false;
        }
    }
    return size.width % 2 == 1 && size.height % 2 == 1;
}

bool hasTopAndLeftWall(const Cells& cells)
{
    int openings = 0;
    for (int row = 0; row < std::min(cells.grid.rows(), judgedSide); ++row)
        openings += isLikeCorner(cells, {row, 0}) ? 0 : 1;
    for (int column = 0; column < std::min(cells.grid.columns(), judgedSide); ++column)
        openings += isLikeCorner(cells, {0, column}) ? 0 : 1;
    return openings <= 2 && usualAsFloor(cells.symbols.tallies()[cells.grid.at({0, 0})].text) == 0;
}

/// A maze with posts has odd sides. A generator that is asked for an even side makes it one cell longer or shorter, and
/// may still write the size that it was asked for.
bool isRoundedToOddSides(const Cells& cells, GridSize given)
{
    return std::abs(given.width - cells.grid.columns()) <= 1 && std::abs(given.height - cells.grid.rows()) <= 1 &&
           !cells.symbols.overflowed() && hasAllPosts(cells) && hasTopAndLeftWall(cells);
}

/// Something other than the grid's cells that a header may count.
struct HeaderCounting {
    bool (*suits)(const Cells&);
    GridSize (*headerSize)(GridSize);
};

constexpr HeaderCounting otherHeaderCountings[] = {
    {hasAllPosts,
     [](GridSize size) {
         return GridSize{size.width / 2, size.height / 2};
     }},
    {hasTopAndLeftWall,
     [](GridSize size) {
         return GridSize{std::max(size.width - 2, 0), std::max(size.height - 2, 0)};
     }},
};

} // namespace

void Cells::checkHeader()
{
    std::optional<SizeHeader>& header = layout.header;
    if (!header || header->fits || header->fitTo(grid.size()))
        return;
    // A single 0 or 1 is not a size. It counts the mazes in the file, or the mazes that follow.
    const bool isOneNumber = header->numbers.size() == 1;
    const int first = header->size(SizeOrder::WidthFirst).width;
    if (isOneNumber && first <= 1)
        return;

    // A larger number may count the mazes too, so it is compared only with the side of a square of some size.
    constexpr int leastSide = 4;
    const bool mayCountOtherwise = !isOneNumber || (first >= leastSide && grid.rows() == grid.columns());
    for (const HeaderCounting& counting : otherHeaderCountings) {
        if (mayCountOtherwise && !symbols.overflowed() && counting.suits(*this) &&
            header->fitTo(counting.headerSize(grid.size()))) {
            spelling.headerSize = counting.headerSize;
            return;
        }
    }

    // Some programs include the line ending in the width.
    constexpr int longestLineEnding = 2;
    const bool nearlyFits = std::ranges::any_of(
        std::array{header->size(SizeOrder::WidthFirst), header->size(SizeOrder::HeightFirst)}, [this](GridSize given) {
            return (given.height == grid.rows() && std::abs(given.width - grid.columns()) <= longestLineEnding) ||
                   isRoundedToOddSides(*this, given);
        });
    warnings.push_back({nearlyFits ? FormatIssue::Kind::HeaderMisfit : FormatIssue::Kind::HeaderFarOff,
                        header->line + 1,
                        {},
                        {sizeDetail(grid.size())}});
}

} // namespace gridwright
