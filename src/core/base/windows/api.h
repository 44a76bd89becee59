#pragma once

// What the files in this folder share. No other file includes it, because the macros of windows.h must not spread.

#include "core/base/system.h"

#include <algorithm>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

namespace gridwright::os {

/// Our open files never stop another program from reading, writing, renaming or removing them.
inline constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

using OwnedHandle = std::unique_ptr<void, decltype(&::CloseHandle)>;
using LocalMemory = std::unique_ptr<void, decltype(&::LocalFree)>;

inline std::error_code windowsError(DWORD code)
{
    return {static_cast<int>(code), std::system_category()};
}

inline std::error_code lastError()
{
    return windowsError(::GetLastError());
}

inline std::error_code errorOf(BOOL succeeded)
{
    return succeeded ? std::error_code() : lastError();
}

/// Calls one of the many functions that fill a buffer and return its length, or the room needed if it is too small.
template <typename Fill>
std::wstring textFrom(Fill fill)
{
    std::wstring text(MAX_PATH, L'\0');
    DWORD length = 0;
    while ((length = fill(text.data(), static_cast<DWORD>(text.size()))) >= text.size())
        text.resize(std::max<std::size_t>(length, 2 * text.size()));
    text.resize(length);
    return text;
}

// code_pages.cpp

std::optional<std::wstring> wideOf(UINT codePage, DWORD flags, std::string_view bytes);
std::string bytesOf(UINT codePage, std::wstring_view text);

// paths.cpp

/// Returns the name to pass to Windows, which takes more than 260 characters only after a prefix.
std::wstring systemName(const Path& path);
/// Returns the one true name of an open file: after all links, with long names and in its own capitals. It is empty on
/// the few drives that cannot tell.
std::wstring finalName(HANDLE file);
/// Opens a file or a folder that exists. On failure the result is null, and GetLastError() has the cause.
OwnedHandle openExisting(const Path& path, DWORD access = FILE_READ_ATTRIBUTES, DWORD flags = 0);
Expected<Status, std::error_code> statusFrom(HANDLE file);

// console.cpp

HANDLE standardHandle(Stream stream);
bool isConsole(HANDLE file);
/// A console would show bytes in its code page, so it gets UTF-16. `unfinished` holds a character that was split
/// between two calls.
std::error_code writeToConsole(HANDLE console, std::string_view bytes, std::string& unfinished);
/// Gives what is typed as UTF-8. Ctrl+Z at the start of a line ends the input, as is usual on Windows.
Expected<std::size_t, std::error_code> readFromConsole(HANDLE console, std::span<char> buffer);

} // namespace gridwright::os
