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

    /// Returns the size when the numbers are read in that order. A single number is the side of a square.
    GridSize size(SizeOrder order) const;
    /// The size in the order that `heightFirst` gives.
    GridSize fittedSize() const { return size(heightFirst ? SizeOrder::HeightFirst : SizeOrder::WidthFirst); }
    /// Checks whether the header gives that size, and sets `fits` and `heightFirst`. Returns `fits`.
    bool fitTo(GridSize measured);
};

/// How a line is cut into cells.
struct Split {
    char separator = 0;         ///< It is 0 if each character is a cell. A space means any run of blanks.
    bool isInterleaved = false; ///< Every other character is a space that separates, and a space can be a cell too.
    bool hasBlankCells = false; ///< A blank value between two separators is floor.

    bool operator==(const Split&) const = default;
};

/// The lines of a file that hold a grid, as opposed to a title, a header or prose.
struct Block {
    std::vector<int> lines; ///< The index of each row's line. Empty if nothing looks like a grid.
    std::optional<SizeHeader> header;
    /// A WIDTHxHEIGHT header counts these lines and their characters exactly. Each character is then a cell, whatever
    /// the lines look like.
    bool hasExactHeader = false;
    std::vector<FormatIssue> warnings;
    Split split;
    Hints hints;
};

/// The blanks with which all of the block's lines begin.
std::string_view commonIndent(const TextFile& file, const Block& block);

/// Removes as many symbols from the start of the line as the indent has.
std::string_view withoutIndent(std::string_view line, std::string_view indent);

/// Returns up to a few dozen lines from all over the block. They are trimmed, and none is blank.
std::vector<std::string_view> sampleOf(const TextFile& file, const Block& block);

} // namespace gridwright
