#pragma once

#include "io/formats/format.h"

// Reads rows of separated values. A field is the text between two separators, and a value is what it stands for.

namespace gridwright {

/// Returns the fields of a row one by one. A field keeps its quotes, but not the blanks around it.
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

/// Counts the fields up to the last one that is not empty. For a row that is too long, returns the limit plus 1.
int rowLength(std::string_view row, char separator);
/// The same, but in a row such as `S, ,#, ` the space at the end counts too. It does not count if the row has a space
/// before its other values.
int rowLengthWithBlankCells(std::string_view row, char separator);

/// The symbol, or the number in its plainest spelling, that a field stands for. A known word such as WALL stands for
/// its usual symbol. Returns nothing for any other field.
std::optional<std::string> valueOfField(std::string_view field);

/// Whether the field is empty, with or without quotes.
constexpr bool isEmptyField(std::string_view field)
{
    return field.empty() || field == "\"\"";
}

inline bool isQuoted(std::string_view field)
{
    return field.size() >= 2 && isOneOf(field.front(), "\"'") && field.back() == field.front();
}

bool isNumber(std::string_view value);

/// How many digits follow the point, and whether an exponent follows those.
std::pair<int, bool> decimalsOf(std::string_view field);

/// How a file spells a row of values.
struct ValueStyle {
    std::string separator;
    std::string prefix;
    std::string suffix;
    bool isList = false;                                    ///< Every value that is not a number needs quotes.
    bool hasBlankCells = false;                             ///< A blank field is the symbol " ".
    std::map<std::string, std::string, std::less<>> fields; ///< How the file spells the values that it has.
    /// For a grid with a NumberPlane: its first number, and whether all numbers have equally many decimals.
    std::string firstNumber;
    bool numbersAreAlike = true;
};

/// Reads the fields of each row into `cells`, and records their spelling in `style`. The layout of `cells` must already
/// have the line numbers.
std::optional<FormatIssue> readValueRows(const Input& input, const std::vector<std::string_view>& rows, char separator,
                                         Cells& cells, ValueStyle& style);

/// Whether the file has a list of lists, or of strings, as a program writes one.
bool holdsList(const Input& input);
CellsOrIssue readList(const Input& input);

} // namespace gridwright
