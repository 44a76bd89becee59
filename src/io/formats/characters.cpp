#include "io/formats/characters.h"

#include "core/base/processor.h"

#include <QTextBoundaryFinder>

#include <array>
#include <cstring>

namespace gridwright {

namespace {

/// Text that is copied from the web often has zero-width characters. They are not cells.
bool startsWithInvisible(std::string_view text)
{
    return text.starts_with("\u200B") || text.starts_with("\uFEFF") || text.starts_with("\u200E") ||
           text.starts_with("\u200F") || text.starts_with("\u2060");
}

/// Whether the text is one grapheme. Qt decides that, but it is far too slow to ask for each cell. A grid has few
/// different symbols, so the answers are cached in a small hash table.
bool isOneCharacter(std::string_view text)
{
    const auto ask = [text] {
        const QString whole = toQString(text);
        return QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, whole).toNextBoundary() == whole.size();
    };
    struct Answer {
        std::array<std::uint64_t, 4> text;
        bool isOne;
    };
    static thread_local std::array<Answer, 256> answers{};
    std::array<std::uint64_t, 4> words{};
    if (text.size() > sizeof words)
        return ask();
    std::memcpy(words.data(), text.data(), text.size());
    Answer& answer = answers[(words[0] + 3 * words[1] + 5 * words[2]) * 0x9E37'79B9'7F4A'7C15 >> 56];
    if (answer.text != words)
        answer = {words, ask()};
    return answer.isOne;
}

/// Whether the text has only Latin letters, shapes and box drawing. Each of their code points is a whole symbol.
bool hasOnlySimpleCharacters(std::string_view text)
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

/// The number of bytes of the UTF-8 sequence that starts with this byte.
std::size_t sequenceLength(unsigned char lead)
{
    if (lead < 0xC0)
        return 1;
    if (lead < 0xE0)
        return 2;
    return lead < 0xF0 ? 3 : 4;
}

/// Ctrl+Z is the end-of-file mark of DOS.
bool isBlankByte(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\f' || byte == '\x1A';
}

/// Whether the text is one of the spaces of fixed width, from U+2000 to U+200A, that word processors insert.
bool isTypographicSpace(std::string_view text)
{
    // UTF-8 sorts as its code points do.
    return text.size() == 3 && text[0] == '\xE2' && text >= "\u2000" && text <= "\u200A";
}

/// These return the number of bytes of a blank at that end of a text that is not empty, or 0.
std::size_t blankAtStart(std::string_view text)
{
    if (isBlankByte(text.front()))
        return 1;
    if (text.starts_with(noBreakSpace))
        return noBreakSpace.size();
    return isTypographicSpace(text.substr(0, 3)) ? 3 : 0;
}

std::size_t blankAtEnd(std::string_view text)
{
    if (isBlankByte(text.back()))
        return 1;
    if (text.ends_with(noBreakSpace))
        return noBreakSpace.size();
    return text.size() >= 3 && isTypographicSpace(text.substr(text.size() - 3)) ? 3 : 0;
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
    const std::size_t length = std::min(sequenceLength(lead), text.size());
    char32_t code = length == 1 ? lead : lead & (0x7FU >> length);
    for (std::size_t index = 1; index < length; ++index)
        code = code << 6 | (static_cast<unsigned char>(text[index]) & 0x3FU);
    text.remove_prefix(length);
    return code;
}

std::string_view takeSymbol(std::string_view& text)
{
    const std::string_view whole = text;
    constexpr std::size_t longestSymbol = 256;
    takeCodePoint(text);
    while (!text.empty() && static_cast<unsigned char>(text.front()) >= 0x80) {
        std::string_view rest = text;
        takeCodePoint(rest);
        const std::string_view longer = whole.substr(0, whole.size() - rest.size());
        if (!startsWithInvisible(text) && (longer.size() > longestSymbol || !isOneCharacter(longer)))
            break;
        text = rest;
    }
    return whole.substr(0, whole.size() - text.size());
}

std::size_t symbolCount(std::string_view text)
{
    std::size_t count = 0;
    if (hasOnlySimpleCharacters(text)) {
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
    while (symbol.size() > 3 && startsWithInvisible(symbol.substr(symbol.size() - 3)))
        symbol.remove_suffix(3);
    return symbol == noBreakSpace || isTypographicSpace(symbol) ? " " : symbol;
}

std::string_view trimmedLeft(std::string_view text)
{
    while (!text.empty() && blankAtStart(text) > 0)
        text.remove_prefix(blankAtStart(text));
    return text;
}

std::string_view trimmedRight(std::string_view text)
{
    while (!text.empty() && blankAtEnd(text) > 0)
        text.remove_suffix(blankAtEnd(text));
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
