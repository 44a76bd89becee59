#include "formats/characters.h"

#include "base/processor.h"

namespace gridwright {

namespace {

constexpr char32_t zeroWidthJoiner = 0x200D;

bool isFlagHalf(char32_t code)
{
    return code >= 0x1F1E6 && code <= 0x1F1FF;
}

/// QTextBoundaryFinder knows this too, but needs UTF-16 and is many times too slow for a large grid.
bool extendsSymbol(char32_t code)
{
    if (code < 0x300 || (code >= 0x2190 && code < 0x2C00))
        return false;
    const bool isSkinTone = code >= 0x1F3FB && code <= 0x1F3FF;
    return isSkinTone || QChar::isMark(code) || QChar::category(code) == QChar::Other_Format;
}

/// Whether the text has only Latin letters, shapes and box drawing, none of which extends a symbol.
bool standsAlone(std::string_view text)
{
    return withBestInstructions([text] {
        unsigned char mayExtend = 0;
        for (std::size_t index = 1; index < text.size(); ++index) {
            const auto lead = static_cast<unsigned char>(text[index - 1]);
            const auto next = static_cast<unsigned char>(text[index]);
            mayExtend |= (lead >= 0xCC) & ((lead != 0xE2) | (next < 0x87) | (next > 0xAF));
        }
        return mayExtend == 0;
    });
}

/// Ctrl+Z is the end-of-file mark of DOS.
bool isBlankByte(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\f' || byte == '\x1A';
}

} // namespace

bool isAscii(std::string_view text)
{
    return withBestInstructions([text] {
        unsigned char bits = 0;
        for (const char byte : text)
            bits |= static_cast<unsigned char>(byte);
        return bits < 0x80;
    });
}

char32_t takeCodePoint(std::string_view& text)
{
    const auto lead = static_cast<unsigned char>(text.front());
    const std::size_t length = std::min<std::size_t>(lead < 0xC0   ? 1
                                                     : lead < 0xE0 ? 2
                                                     : lead < 0xF0 ? 3
                                                                   : 4,
                                                     text.size());
    char32_t code = length == 1 ? lead : lead & (0x7FU >> length);
    for (std::size_t index = 1; index < length; ++index)
        code = code << 6 | (static_cast<unsigned char>(text[index]) & 0x3FU);
    text.remove_prefix(length);
    return code;
}

std::string_view takeSymbol(std::string_view& text)
{
    const std::string_view whole = text;
    char32_t last = takeCodePoint(text);
    bool awaitsFlagHalf = isFlagHalf(last);
    while (!text.empty() && static_cast<unsigned char>(text.front()) >= 0x80) {
        std::string_view rest = text;
        const char32_t next = takeCodePoint(rest);
        if (!extendsSymbol(next) && last != zeroWidthJoiner && !(awaitsFlagHalf && isFlagHalf(next)))
            break;
        awaitsFlagHalf = false;
        last = next;
        text = rest;
    }
    return whole.substr(0, whole.size() - text.size());
}

std::size_t symbolCount(std::string_view text)
{
    std::size_t count = 0;
    if (standsAlone(text)) {
        const auto startsCodePoint = [](char byte) { return (byte & 0xC0) != 0x80; };
        return withBestInstructions(
            [=] { return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), startsCodePoint)); });
    }
    for (; !text.empty(); ++count)
        takeSymbol(text);
    return count;
}

std::string_view plainSymbol(std::string_view symbol)
{
    while (symbol.size() > 3 && (symbol.ends_with("\u200B") || symbol.ends_with("\uFEFF")))
        symbol.remove_suffix(3);
    return symbol == noBreakSpace ? " " : symbol;
}

std::string_view trimmedLeft(std::string_view text)
{
    while (!text.empty() && (isBlankByte(text.front()) || text.starts_with(noBreakSpace)))
        text.remove_prefix(isBlankByte(text.front()) ? 1 : noBreakSpace.size());
    return text;
}

std::string_view trimmedRight(std::string_view text)
{
    while (!text.empty() && (isBlankByte(text.back()) || text.ends_with(noBreakSpace)))
        text.remove_suffix(isBlankByte(text.back()) ? 1 : noBreakSpace.size());
    return text;
}

std::string_view trimmed(std::string_view text)
{
    return trimmedRight(trimmedLeft(text));
}

std::string_view indentOf(std::string_view line)
{
    return line.substr(0, line.size() - trimmedLeft(line).size());
}

} // namespace gridwright
