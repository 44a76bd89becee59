// Converts between UTF-16 and the code pages of Windows, of which UTF-8 is one.

#include "core/base/windows/api.h"

#include <cctype>
#include <charconv>
#include <utility>

namespace gridwright::os {

std::optional<std::wstring> wideOf(UINT codePage, DWORD flags, std::string_view bytes)
{
    // No code page gives more UTF-16 units than it has bytes.
    std::wstring text(bytes.size(), L'\0');
    const auto size = static_cast<int>(bytes.size());
    text.resize(::MultiByteToWideChar(codePage, flags, bytes.data(), size, text.data(), size));
    return text.empty() == bytes.empty() ? std::optional(text) : std::nullopt;
}

std::string bytesOf(UINT codePage, std::wstring_view text)
{
    const auto convert = [&](char* bytes, std::size_t room) {
        return ::WideCharToMultiByte(codePage, 0, text.data(), static_cast<int>(text.size()), bytes,
                                     static_cast<int>(room), nullptr, nullptr);
    };
    std::string bytes(convert(nullptr, 0), '\0');
    convert(bytes.data(), bytes.size());
    return bytes;
}

std::optional<CodePage> codePageNamed(std::string_view name)
{
    std::string plain;
    for (const unsigned char letter : name) {
        if (std::isalnum(letter))
            plain += static_cast<char>(std::tolower(letter));
    }
    constexpr std::pair<std::string_view, CodePage> names[] = {
        {"ascii", 20127},   {"usascii", 20127}, {"big5", 950},        {"eucjp", 20932},    {"euckr", 949},
        {"gb18030", 54936}, {"gb2312", 936},    {"gbk", 936},         {"koi8r", 20866},    {"koi8u", 21866},
        {"latin2", 28592},  {"latin9", 28605},  {"macintosh", 10000}, {"macroman", 10000}, {"shiftjis", 932},
        {"sjis", 932},      {"tis620", 874}};
    // The number that follows one of these is added to the number beside it.
    constexpr std::pair<std::string_view, CodePage> families[] = {
        {"windows", 0}, {"cp", 0}, {"ibm", 0}, {"iso8859", 28590}};

    CodePage page = 0;
    for (const auto& [known, number] : names) {
        if (plain == known)
            page = number;
    }
    for (const auto& [prefix, base] : families) {
        const char* const end = plain.data() + plain.size();
        CodePage number = 0;
        if (plain.starts_with(prefix) && std::from_chars(plain.data() + prefix.size(), end, number).ptr == end)
            page = number == 0 ? 0 : base + number;
    }
    return page != 0 && ::IsValidCodePage(page) ? std::optional(page) : std::nullopt;
}

std::optional<std::wstring> decodeFrom(CodePage page, std::string_view bytes)
{
    return wideOf(page, MB_ERR_INVALID_CHARS, bytes);
}

std::string encodeIn(CodePage page, std::wstring_view text)
{
    return bytesOf(page, text);
}

} // namespace gridwright::os
