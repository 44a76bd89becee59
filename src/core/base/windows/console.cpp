// The standard streams, and the console that they may lead to.

#include "core/base/windows/api.h"

#include <array>

namespace gridwright::os {

namespace {

/// Returns the length of the UTF-8 text without its last character, if that is not yet complete.
std::size_t completeLength(std::string_view utf8)
{
    for (std::size_t count = 1; count <= std::min<std::size_t>(3, utf8.size()); ++count) {
        const auto byte = static_cast<unsigned char>(utf8[utf8.size() - count]);
        const std::size_t needed = byte >= 0xF0 ? 4 : byte >= 0xE0 ? 3 : byte >= 0xC0 ? 2 : 1;
        if ((byte & 0xC0) != 0x80)
            return needed > count ? utf8.size() - count : utf8.size();
    }
    return utf8.size();
}

} // namespace

HANDLE standardHandle(Stream stream)
{
    constexpr std::array<DWORD, 3> names{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    return ::GetStdHandle(names[static_cast<int>(stream)]);
}

bool isConsole(HANDLE file)
{
    DWORD mode = 0;
    return ::GetFileType(file) == FILE_TYPE_CHAR && ::GetConsoleMode(file, &mode);
}

std::error_code writeToConsole(HANDLE console, std::string_view bytes, std::string& unfinished)
{
    constexpr std::size_t pieceBytes = 8192;
    while (!bytes.empty()) {
        unfinished += bytes.substr(0, pieceBytes);
        bytes.remove_prefix(std::min(pieceBytes, bytes.size()));
        const std::size_t length = completeLength(unfinished);
        const std::wstring text = wideOf(CP_UTF8, 0, {unfinished.data(), length}).value_or(L"");
        unfinished.erase(0, length);
        DWORD written = 0;
        if (!::WriteConsoleW(console, text.data(), static_cast<DWORD>(text.size()), &written, nullptr))
            return lastError();
    }
    return {};
}

Expected<std::size_t, std::error_code> readFromConsole(HANDLE console, std::span<char> buffer)
{
    static std::string typed;
    if (typed.empty()) {
        constexpr DWORD longestLine = 8192;
        constexpr wchar_t controlZ = 26;
        std::wstring line(longestLine, L'\0');
        DWORD length = 0;
        if (!::ReadConsoleW(console, line.data(), longestLine, &length, nullptr))
            return lastError();
        if (line.front() != controlZ)
            typed = bytesOf(CP_UTF8, {line.data(), length});
    }
    const std::size_t count = typed.copy(buffer.data(), buffer.size());
    typed.erase(0, count);
    return count;
}

bool isTerminal(Stream stream)
{
    return isConsole(standardHandle(stream));
}

void writeToStandardError(std::string_view utf8)
{
    if (const auto file = File::inherited(static_cast<int>(Stream::Error)))
        std::ignore = file->write(utf8);
}

std::optional<char> readFromStandardInput()
{
    static const auto file = File::inherited(static_cast<int>(Stream::Input));
    char byte = 0;
    const auto count = file ? file->read({&byte, 1}) : file.error();
    return count && *count == 1 ? std::optional(byte) : std::nullopt;
}

} // namespace gridwright::os
