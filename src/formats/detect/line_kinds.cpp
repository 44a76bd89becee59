#include "formats/detect/line_kinds.h"

#include "formats/characters.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>

namespace gridwright {

namespace {

constexpr std::size_t telltaleLength = 96;
constexpr std::string_view wordBreaks = " \t,;\"";

/// Words use many different letters. A row of letters, such as XXOXSXOX, uses a few over and over.
bool readsAsWords(std::string_view line)
{
    line = line.substr(0, telltaleLength);
    if (std::none_of(line.begin(), line.end(), [](char byte) { return static_cast<unsigned char>(byte) >= 'A'; }))
        return false;
    std::u32string different;
    std::size_t visible = 0;
    std::size_t letters = 0;
    std::size_t run = 0;
    std::size_t longestRun = 0;
    bool hasSmallLetters = false;
    while (!line.empty()) {
        // A number, though it is made of letters.
        for (const std::string_view infinite : {"Infinity", "inf", "Inf", "INF"}) {
            if (run == 0 && line.starts_with(infinite) &&
                isOneOf(std::string(line.substr(infinite.size(), 1)).append(" ")[0], wordBreaks))
                line.remove_prefix(infinite.size() - 1);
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
    const bool isVaried =
        different.size() >= (hasSmallLetters ? 3 : 4) && different.size() * 2 > std::min<std::size_t>(letters, 12);
    return isVaried && longestRun >= 3 && (letters * 3 >= visible || different.size() >= 10);
}

/// As in "S: (1, 1)", "E = (3, 4)" and "1) go left".
bool startsWithLabel(std::string_view line)
{
    const std::string_view rest = line.substr(1);
    return rest.starts_with(": ") || rest.starts_with(" = (") || (isDigit(line[0]) && rest.starts_with(") "));
}

} // namespace

LineKind kindOfLine(std::string_view line)
{
    line = trimmed(line);
    if (line.find_first_not_of(wordBreaks) == std::string_view::npos)
        return LineKind::Blank;
    if (line.starts_with("```") || line == "~~~" || line == "~~~text" || line == "'''")
        return LineKind::Fence;
    return startsWithLabel(line) || readsAsWords(line) ? LineKind::Words : LineKind::Row;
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
        if (digits > 0)
            numbers.push_back(line.substr(0, digits));
        else if (!isOneOf(line[0], " \t,;\"()") && !line.starts_with(times) && !(mayBeTimes && isOneOf(line[0], "xX")))
            return {};
        line.remove_prefix(digits > 0 ? digits : line.starts_with(times) ? times.size() : 1);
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
    line = trimmed(line).substr(0, telltaleLength);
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
    return static_cast<std::size_t>(std::count(codes.begin(), codes.end(), codes[0])) * 4 >= codes.size() * 3;
}

void Alphabet::add(std::string_view line)
{
    for (const char byte : line.substr(0, 4 * telltaleLength))
        m_bytes.set(static_cast<unsigned char>(byte));
}

bool Alphabet::hasAnyOf(std::string_view bytes) const
{
    return std::any_of(bytes.begin(), bytes.end(), [this](char byte) { return has(byte); });
}

double Alphabet::shareOf(std::string_view line) const
{
    int visible = 0;
    int known = 0;
    for (const char byte : trimmed(line).substr(0, telltaleLength)) {
        const bool counts = !isOneOf(byte, wordBreaks);
        visible += counts ? 1 : 0;
        known += counts && has(byte) ? 1 : 0;
    }
    return visible == 0 ? 0 : static_cast<double>(known) / visible;
}

bool hasValuesLike(std::string_view line, std::string_view row, const Alphabet& alphabet)
{
    constexpr std::string_view hardBreaks = ",;\t";
    const bool isPunctuated = containsAnyOf(line, hardBreaks) && containsAnyOf(row, hardBreaks);
    const std::size_t wanted = wordCount(row);
    std::size_t count = 0;
    std::size_t known = 0;
    while (!line.empty() && wanted > 1) {
        const std::string_view field = line.substr(0, line.find_first_of(isPunctuated ? hardBreaks : wordBreaks));
        const std::string_view value = trimmed(field);
        const bool isPlain = value.size() == 1 && (isPunctuated || isDigit(value[0]) || isOneOf(value[0], "SE"));
        count += value.empty() ? 0 : 1;
        known += isPlain || alphabet.shareOf(value) == 1 ? 1 : 0;
        line.remove_prefix(std::min(field.size() + 1, line.size()));
    }
    // "Maze 1" above two columns is a title, but "none,1" is a row.
    return known * 2 + (isPunctuated ? 1 : 0) > std::max(count, wanted) && (count == wanted || known >= 3);
}

} // namespace gridwright
