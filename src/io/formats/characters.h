#pragma once

#include <QString>

#include <string>
#include <string_view>

// All text in this library is valid UTF-8.

namespace gridwright {

inline constexpr std::string_view noBreakSpace = "\u00A0";

constexpr bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

constexpr bool isOneOf(char byte, std::string_view set)
{
    return set.find(byte) != std::string_view::npos;
}

constexpr bool containsAnyOf(std::string_view text, std::string_view set)
{
    return text.find_first_of(set) != std::string_view::npos;
}

constexpr bool containsDigit(std::string_view text)
{
    return containsAnyOf(text, "0123456789");
}

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

bool isAscii(std::string_view text);

/// These two remove the first code point or symbol from a text that is not empty, and return it. A symbol is what a
/// person sees as one character, including its accents, joiners and skin tones.
char32_t takeCodePoint(std::string_view& text);
std::string_view takeSymbol(std::string_view& text);

std::size_t symbolCount(std::string_view text);

/// Returns the symbol without zero-width characters. A no-break or typographic space becomes a plain space.
std::string_view plainSymbol(std::string_view symbol);

/// These remove tabs and all those spaces.
std::string_view trimmedLeft(std::string_view text);
std::string_view trimmedRight(std::string_view text);
std::string_view trimmed(std::string_view text);
std::string_view indentOf(std::string_view line);

/// The text from the start of `first` to the end of `last`. Both must be views into the same string.
constexpr std::string_view spanning(std::string_view first, std::string_view last)
{
    return {first.data(), static_cast<std::size_t>(last.data() + last.size() - first.data())};
}

/// The text after `first` and before `last`. Both must be views into the same string.
constexpr std::string_view between(std::string_view first, std::string_view last)
{
    return spanning(first.substr(first.size()), last.substr(0, 0));
}

} // namespace gridwright
