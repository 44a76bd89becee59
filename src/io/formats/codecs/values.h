#pragma once

#include "io/formats/format.h"

// Rows of separated values, as the `matrix` format has them on lines and in lists.

namespace gridwright {

/// Hands out the fields of a row as they are written, quotes and all, but without the blanks around them.
class FieldReader {
public:
    /// A `separator` of ' ' stands for any run of blanks.
    FieldReader(std::string_view row, char separator);

    bool atEnd() const { return m_atEnd; }
    std::string_view rest() const { return m_rest; }
    std::string_view next();

private:
    std::string_view m_rest;
    char m_separator;
    bool m_atEnd;
};

/// The fields up to the last that is not empty, or one more than a row may have.
int rowLength(std::string_view row, char separator);

/// The symbol, or the number in its plainest spelling, that a field stands for. Nothing if it is neither.
std::optional<std::string> valueOfField(std::string_view field);

bool isNumber(std::string_view value);

/// How a file spells a row of values.
struct ValueStyle {
    std::string separator;
    std::string prefix;
    std::string suffix;
    bool isList = false;                                    ///< Whatever is no number needs quotes.
    std::map<std::string, std::string, std::less<>> fields; ///< How the file spells the values that it has.
    /// Of a grid with a NumberPlane: its first number, and whether all have as many digits after the point.
    std::string firstNumber;
    bool numbersAreAlike = true;
};

Spelling valueSpelling(ValueStyle style);

/// Reads each row's fields into `cells`, whose layout has its lines, and notes how they are spelled.
std::optional<FormatIssue> readValueRows(const Input& input, const std::vector<std::string_view>& rows, char separator,
                                         Cells& cells, ValueStyle& style);

/// Whether the file has a list of lists, or of strings, as a program writes one.
bool holdsList(const Input& input);
CellsOrIssue readList(const Input& input);

} // namespace gridwright
