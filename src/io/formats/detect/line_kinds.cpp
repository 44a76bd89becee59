#include "io/formats/detect/line_kinds.h"

#include "io/formats/characters.h"
#include "io/formats/codecs/cell_words.h"
#include "io/formats/detect/program_strings.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>

namespace gridwright {

namespace {

constexpr std::size_t examinedBytes = 96;
constexpr std::string_view wordBreaks = " \t,;\"";

/// Whether the line looks like words. Words use many different letters, while a row such as XXOXSXOX repeats a few.
bool readsAsWords(std::string_view line)
{
    line = line.substr(0, examinedBytes);
    if (std::none_of(line.begin(), line.end(),
                     [](char byte) { return static_cast<unsigned char>(byte) >= 'A' && !isOneOf(byte, "[]|_"); }))
        return false;
    std::u32string different;
    std::size_t visible = 0;
    std::size_t letters = 0;
    std::size_t run = 0;
    std::size_t longestRun = 0;
    bool hasSmallLetters = false;
    while (!line.empty()) {
        // These are values of cells, although they are made of letters.
        for (const std::string_view value :
             {"Infinity", "inf", "Inf", "INF", "True", "true", "TRUE", "False", "false", "FALSE"}) {
            if (run == 0 && line.starts_with(value) &&
                isOneOf(std::string(line.substr(value.size(), 1)).append(" ")[0], wordBreaks))
                line.remove_prefix(value.size() - 1);
        }
        visible += isOneOf(line.front(), wordBreaks) ? 0 : 1;
        const char32_t code = takeCodePoint(line);
        run = QChar::isLetter(code) ? run + 1 : 0;
        if (run == 0)
            continue;
        ++letters;
        longestRun = std::max(longestRun, run);
        hasSmallLetters = hasSmallLetters || !QChar::isUpper(code);
        if (different.find(code) == std::u32string::npos)
            different += code;
    }
    constexpr std::size_t shortestWord = 3;
    constexpr std::size_t mostLettersCounted = 12;
    constexpr std::size_t mostSymbolsPerLetter = 3;
    constexpr std::size_t lettersOfASentence = 10;
    const std::size_t leastDifferent = hasSmallLetters ? 3 : 4;
    const bool isVaried =
        different.size() >= leastDifferent && different.size() * 2 > std::min(letters, mostLettersCounted);
    const bool hasEnoughLetters = letters * mostSymbolsPerLetter >= visible || different.size() >= lettersOfASentence;
    return isVaried && longestRun >= shortestWord && hasEnoughLetters;
}

/// Whether the line starts like "S: (1, 1)", "E = (3, 4)" or "1) go left".
bool startsWithLabel(std::string_view line)
{
    const std::string_view rest = line.substr(1);
    return rest.starts_with(": ") || rest.starts_with(" = (") || (isDigit(line[0]) && rest.starts_with(") "));
}

} // namespace

LineKind kindOfLine(std::string_view line)
{
    line = trimmed(line);
    if (line.starts_with("```") || line == "~~~" || line == "~~~text" || isEdgeOfString(line))
        return LineKind::Fence;
    if (line.find_first_not_of(wordBreaks) == std::string_view::npos)
        return LineKind::Blank;
    const bool isProse = readsAsWords(line) && !isRowOfCellWords(line);
    return startsWithLabel(line) || isProse ? LineKind::Words : LineKind::Row;
}

std::vector<std::string_view> numbersOfLine(std::string_view line)
{
    constexpr std::size_t mostNumbers = 4;
    constexpr std::size_t mostDigits = 10;
    constexpr std::string_view times = "\u00D7";
    std::vector<std::string_view> numbers;
    for (line = trimmed(line); !line.empty();) {
        const std::size_t digits =
            std::min(line.substr(0, mostDigits + 1).find_first_not_of("0123456789"), line.size());
        if (digits > mostDigits || (digits > 0 && numbers.size() == mostNumbers))
            return {};
        const bool mayBeTimes = numbers.size() == 1 && line.size() > 1 && (isDigit(line[1]) || line[1] == ' ');
        if (digits > 0) {
            numbers.push_back(line.substr(0, digits));
            line.remove_prefix(digits);
        } else if (line.starts_with(times)) {
            line.remove_prefix(times.size());
        } else if (isOneOf(line[0], " \t,;\"()") || (mayBeTimes && isOneOf(line[0], "xX"))) {
            line.remove_prefix(1);
        } else {
            return {};
        }
    }
    return numbers;
}

int valueOfDigits(std::string_view digits)
{
    int value = INT_MAX;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
}

std::size_t wordCount(std::string_view line)
{
    std::size_t count = 0;
    bool inWord = false;
    for (const char byte : line) {
        const bool isBreak = isOneOf(byte, wordBreaks);
        count += !isBreak && !inWord ? 1 : 0;
        inWord = !isBreak;
    }
    return count;
}

bool isSolid(std::string_view line)
{
    line = trimmed(line).substr(0, examinedBytes);
    const bool isSpaced = wordCount(line) * 2 > line.size();
    std::vector<char32_t> codes;
    while (!line.empty()) {
        const char32_t code = takeCodePoint(line);
        const bool isLine = code == '+' || code == '-' || (code >= 0x2500 && code < 0x2580);
        if (!isSpaced || code > 0x7F || !isOneOf(static_cast<char>(code), wordBreaks))
            codes.push_back(isLine || (code == 'o' && line.starts_with('-')) ? U'-' : code);
    }
    if (codes.size() < 3 || codes[0] == '.' || codes[0] == '0')
        return false;
    const std::size_t gaps = codes.size() - std::ranges::count(codes, codes[0]);
    constexpr std::size_t leastCellsPerGap = 4;
    constexpr std::size_t gapsInAnyWall = 4;
    constexpr std::size_t cellsPerGapInLongWall = 16;
    return gaps * leastCellsPerGap <= codes.size() &&
           gaps <= std::max(gapsInAnyWall, codes.size() / cellsPerGapInLongWall);
}

HeaderLine headerOfLine(std::string_view line)
{
    constexpr std::size_t leastSymbols = 5;
    constexpr std::size_t mostSymbols = 8;
    line = trimmed(line);
    const bool mayHaveSymbols =
        !line.empty() && isDigit(line[0]) && isAscii(line.substr(0, examinedBytes)) && numbersOfLine(line).empty();
    // The wall may be a digit, so the size does not simply end at the last digit.
    for (std::size_t symbols = leastSymbols; mayHaveSymbols && symbols <= mostSymbols && symbols + 2 < line.size();
         ++symbols) {
        const std::string_view size = line.substr(0, line.size() - symbols);
        std::vector<std::string_view> numbers = numbersOfLine(size);
        if (numbers.size() == 2 && between(numbers[0], numbers[1]) == "x" && isDigit(size.back()) &&
            line[size.size()] != ' ')
            return {std::move(numbers), line.substr(size.size())};
    }
    return {numbersOfLine(line)};
}

} // namespace gridwright
