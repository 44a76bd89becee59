#include "io/formats/codecs/value_spelling.h"

#include <charconv>

namespace gridwright {

namespace {

std::string quotedField(std::string_view value, char quote, bool isList)
{
    std::string field(1, quote);
    if (value == std::string_view(&quote, 1) || (isList && value == "\\"))
        field += isList ? '\\' : quote;
    return field.append(value) + quote;
}

/// Spells a value that is new to the file in the same way as the file's other values.
std::string newField(const ValueStyle& style, const std::string& value)
{
    if (value == missingText)
        return style.isList ? "null" : "n/a";
    char quote = '"';
    bool allAreQuoted = !style.fields.empty();
    for (const auto& [known, field] : style.fields) {
        if (value.size() == 1 && isDigit(value[0]) && known.size() == 1 && isDigit(known[0])) {
            std::string alike = field;
            const std::size_t digit = alike.find(known[0]);
            if (digit != std::string::npos && valueOfField(alike.replace(digit, 1, value)) == value)
                return alike;
        }
        allAreQuoted = allAreQuoted && isQuoted(field);
        if (isQuoted(field))
            quote = field.front();
    }
    const bool needsQuotes = style.isList ? !isNumber(value) : containsAnyOf(value, " ,;\"'[{(");
    return needsQuotes || allAreQuoted ? quotedField(value, quote, style.isList) : value;
}

/// Spells a number of a NumberPlane like the file's first number, unless that would change its value.
std::string numberField(const ValueStyle& style, double number)
{
    const auto [decimals, hasExponent] = decimalsOf(style.firstNumber);
    std::array<char, 64> digits{};
    const auto spelled =
        std::to_chars(digits.data(), digits.data() + digits.size(), number,
                      hasExponent ? std::chars_format::scientific : std::chars_format::fixed, decimals);
    std::string field(digits.data(), spelled.ec == std::errc() ? spelled.ptr : digits.data());
    if (!style.numbersAreAlike || numberOf(field) != number)
        field = numberText(number);
    if (containsAnyOf(style.firstNumber, ","))
        std::ranges::replace(field, '.', ',');
    return isQuoted(style.firstNumber) ? quotedField(field, style.firstNumber.front(), style.isList) : field;
}

} // namespace

Spelling valueSpelling(ValueStyle style)
{
    Spelling spelling;
    if (!style.isList && containsAnyOf(style.separator, ",;"))
        spelling.extension = ".csv";
    else if (!style.isList && style.separator == "\t")
        spelling.extension = ".tsv";
    spelling.rowWriter = [style = std::move(style)](const Board& board, const std::string&) -> RowWriter {
        std::vector<std::string> fields;
        for (const Symbol& symbol : board.legend.symbols()) {
            const auto known = style.fields.find(symbol.text);
            fields.push_back((known != style.fields.end() ? known->second : newField(style, symbol.text)) +
                             style.separator);
        }
        return [fields, style, board](std::string& text, std::span<const Cell> cells, int row) {
            text += style.prefix;
            const bool hasPlane = !board.numbers.isEmpty();
            for (int column = 0; column < std::ssize(cells); ++column) {
                if (hasPlane && board.legend[cells[column]].standsForNumbers())
                    text.append(numberField(style, board.numbers.at({row, column}))).append(style.separator);
                else
                    text += fields[cells[column]];
            }
            text.resize(text.size() - style.separator.size());
            text += style.suffix;
        };
    };
    return spelling;
}

} // namespace gridwright
