#pragma once

#include <bitset>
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

/// Whether three quarters of a line are a single character, or are all walls drawn with lines.
bool isSolid(std::string_view line);

/// The bytes that some lines use.
class Alphabet {
public:
    void add(std::string_view line);
    bool has(char byte) const { return m_bytes[static_cast<unsigned char>(byte)]; }
    bool hasAnyOf(std::string_view bytes) const;
    /// The share of a line's bytes, spaces aside, that it has.
    double shareOf(std::string_view line) const;

private:
    std::bitset<256> m_bytes;
};

/// Whether a line has about as many separated values as `row`, and most of them could be cells.
bool hasValuesLike(std::string_view line, std::string_view row, const Alphabet& alphabet);

} // namespace gridwright
