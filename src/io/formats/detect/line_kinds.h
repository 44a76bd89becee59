#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

// What a line looks like when seen alone. Each of these looks at a bounded part of a long line.

namespace gridwright {

enum class LineKind : std::uint8_t {
    Blank, ///< Also a spreadsheet's empty row.
    Fence,
    Words,
    Row,
};

LineKind kindOfLine(std::string_view line);

/// The whole numbers of a line that holds one to four of them and nothing else, as a size or a cell is written.
std::vector<std::string_view> numbersOfLine(std::string_view line);

/// The value of a run of digits, or a number above every limit if it is too long for an int.
int valueOfDigits(std::string_view digits);

/// The pieces between spaces, commas, semicolons and tabs.
std::size_t wordCount(std::string_view line);

/// Whether a line is a single character, or walls drawn with lines, but for a door or two.
bool isSolid(std::string_view line);

/// The size, and the five symbols after it, of a header such as `10x10* o12`. Else the numbers of the line.
struct HeaderLine {
    std::vector<std::string_view> numbers;
    std::string_view symbols; ///< Wall, floor, route, start and end.
};
HeaderLine headerOfLine(std::string_view line);

} // namespace gridwright
