#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

// These functions judge one line without its neighbours. In a long line they look only at the beginning.

namespace gridwright {

enum class LineKind : std::uint8_t {
    Blank, ///< This includes a spreadsheet's empty row, which has only separators.
    Fence,
    Words,
    Row,
    Query, ///< It gives a start and an end for the grid above it, or counts such lines. Only a LineSurvey knows that.
};

LineKind kindOfLine(std::string_view line);

/// Returns the numbers of a line that has one to four whole numbers and nothing else, such as a size or a position. For
/// any other line the list is empty.
std::vector<std::string_view> numbersOfLine(std::string_view line);

/// Returns the value of the digits, or INT_MAX if it does not fit in an int.
int valueOfDigits(std::string_view digits);

/// Counts the pieces between spaces, commas, semicolons and tabs.
std::size_t wordCount(std::string_view line);

/// Whether the line looks like an outer wall: one repeated symbol or a drawn line, with at most a few openings.
bool isSolid(std::string_view line);

/// The numbers of a line. In a header such as `10x10* o12`, five or more symbols follow the size.
struct HeaderLine {
    std::vector<std::string_view> numbers;
    std::string_view symbols; ///< The first five are the wall, the floor, the route, the start and the end.
};
HeaderLine headerOfLine(std::string_view line);

} // namespace gridwright
