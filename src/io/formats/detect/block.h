#pragma once

#include "io/formats/detect/hints.h"
#include "io/formats/text_file.h"

namespace gridwright {

enum class SizeOrder { WidthFirst, HeightFirst };

/// One or two numbers above a grid that may be its size.
struct SizeHeader {
    std::vector<std::string_view> numbers; ///< Views into the file.
    int line = 0;                          ///< The index of its first line.
    int lastLine = 0;
    bool fits = false;
    bool heightFirst = false;

    /// The size that it gives in that order. One number is the side of a square.
    GridSize size(SizeOrder order) const;
    /// The size in the order that `heightFirst` gives.
    GridSize fittedSize() const { return size(heightFirst ? SizeOrder::HeightFirst : SizeOrder::WidthFirst); }
    /// Notes whether, and in which order, it gives that size.
    bool fitTo(GridSize measured);
};

/// How a line is cut into cells.
struct Split {
    char separator = 0;         ///< 0 where each character is a cell. A space stands for any run of blanks.
    bool isInterleaved = false; ///< Every other character is the separator, and a space can be a cell.

    bool operator==(const Split&) const = default;
};

/// The lines of a file that hold a grid, as opposed to a title, a header or prose.
struct Block {
    std::vector<int> lines; ///< Indexes, one a row. Empty if nothing looks like a grid.
    std::optional<SizeHeader> header;
    /// A WIDTHxHEIGHT header counts these lines and their characters exactly, so they are `text` whatever they hold.
    bool hasExactHeader = false;
    std::vector<FormatIssue> warnings;
    Split split;
    Hints hints;
};

/// The blanks with which all of the block's lines begin.
std::string_view commonIndent(const TextFile& file, const Block& block);

/// The line without as much of the indent as it has.
std::string_view withoutIndent(std::string_view line, std::string_view indent);

/// Up to a few dozen of the block's lines that are not blank, evenly spread and trimmed.
std::vector<std::string_view> sampleOf(const TextFile& file, const Block& block);

} // namespace gridwright
