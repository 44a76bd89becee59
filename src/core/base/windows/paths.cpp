// What can be done with a file or a folder by its name.

#include "core/base/windows/api.h"

#include <array>
#include <sddl.h>

namespace gridwright::os {

namespace {

constexpr std::wstring_view longPrefix = LR"(\\?\)";
constexpr std::wstring_view longNetworkPrefix = LR"(\\?\UNC\)";

std::wstring fullName(const Path& path)
{
    return textFrom(
        [&path](wchar_t* name, DWORD room) { return ::GetFullPathNameW(path.c_str(), room, name, nullptr); });
}

std::uint64_t joined(DWORD high, DWORD low)
{
    return std::uint64_t{high} << 32 | low;
}

/// On FAT, a file's number changes when the file is renamed, and some other file systems make the numbers up.
bool hasLastingNumbers(HANDLE file)
{
    std::array<wchar_t, MAX_PATH + 1> system{};
    ::GetVolumeInformationByHandleW(file, nullptr, 0, nullptr, nullptr, nullptr, system.data(), MAX_PATH);
    return std::wstring_view(system.data()) == L"NTFS";
}

bool areHandlesOfOneFile(HANDLE one, HANDLE other)
{
    BY_HANDLE_FILE_INFORMATION first = {};
    BY_HANDLE_FILE_INFORMATION second = {};
    if (!one || !other || !::GetFileInformationByHandle(one, &first) || !::GetFileInformationByHandle(other, &second))
        return false;
    const std::uint64_t number = joined(first.nFileIndexHigh, first.nFileIndexLow);
    if (number != 0 && number == joined(second.nFileIndexHigh, second.nFileIndexLow) &&
        first.dwVolumeSerialNumber == second.dwVolumeSerialNumber)
        return true;
    const std::wstring name = finalName(one);
    return !name.empty() && name == finalName(other);
}

} // namespace

std::wstring systemName(const Path& path)
{
    constexpr std::size_t longestFolderName = MAX_PATH - 12;
    std::wstring name = fullName(path);
    if (name.size() < longestFolderName || name.starts_with(longPrefix))
        return name;
    return name.starts_with(LR"(\\)") ? name.replace(0, 2, longNetworkPrefix) : name.insert(0, longPrefix);
}

std::wstring finalName(HANDLE file)
{
    std::wstring name =
        textFrom([file](wchar_t* text, DWORD room) { return ::GetFinalPathNameByHandleW(file, text, room, 0); });
    if (name.starts_with(longNetworkPrefix))
        return name.replace(0, longNetworkPrefix.size(), LR"(\\)");
    return name.starts_with(longPrefix) ? name.substr(longPrefix.size()) : name;
}

OwnedHandle openExisting(const Path& path, DWORD access, DWORD flags)
{
    const std::wstring name = systemName(path);
    const HANDLE file = ::CreateFileW(name.c_str(), access, shareAll, nullptr, OPEN_EXISTING,
                                      FILE_FLAG_BACKUP_SEMANTICS | flags, nullptr);
    return {file == INVALID_HANDLE_VALUE ? nullptr : file, ::CloseHandle};
}

Expected<Status, std::error_code> statusFrom(HANDLE file)
{
    if (::GetFileType(file) != FILE_TYPE_DISK)
        return Status();
    BY_HANDLE_FILE_INFORMATION raw = {};
    if (!::GetFileInformationByHandle(file, &raw))
        return lastError();
    // Windows counts tenths of a microsecond since 1601.
    constexpr std::uint64_t ticksUntil1970 = 116'444'736'000'000'000;
    const std::uint64_t ticks = joined(raw.ftLastWriteTime.dwHighDateTime, raw.ftLastWriteTime.dwLowDateTime);
    return Status{.kind = raw.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? Status::Kind::Folder : Status::Kind::File,
                  .size = static_cast<std::int64_t>(joined(raw.nFileSizeHigh, raw.nFileSizeLow)),
                  .modified = static_cast<std::int64_t>((ticks - ticksUntil1970) * 100),
                  .identity = hasLastingNumbers(file) ? joined(raw.nFileIndexHigh, raw.nFileIndexLow) : 0,
                  .hasHardLinks = raw.nNumberOfLinks > 1,
                  .isWriteProtected = (raw.dwFileAttributes & FILE_ATTRIBUTE_READONLY) != 0};
}

Expected<Status, std::error_code> statusOf(const Path& path)
{
    if (path.empty())
        return windowsError(ERROR_FILE_NOT_FOUND);
    const OwnedHandle file = openExisting(path);
    if (!file)
        return lastError();
    return statusFrom(file.get());
}

bool mayWrite(const Path& path)
{
    return openExisting(path, FILE_WRITE_DATA) || ::GetLastError() != ERROR_ACCESS_DENIED;
}

std::error_code makePrivateFolder(const Path& path)
{
    HANDLE token = nullptr;
    if (!::OpenProcessToken(::GetCurrentProcess(), TOKEN_QUERY, &token))
        return lastError();
    const OwnedHandle ownedToken(token, ::CloseHandle);
    struct {
        TOKEN_USER user;
        std::array<std::byte, SECURITY_MAX_SID_SIZE> room;
    } found = {};
    DWORD length = 0;
    wchar_t* user = nullptr;
    if (!::GetTokenInformation(token, TokenUser, &found, sizeof found, &length) ||
        !::ConvertSidToStringSidW(found.user.User.Sid, &user))
        return lastError();
    const LocalMemory ownedUser(user, ::LocalFree);

    // Nothing is inherited (P). The system and this user have full access (FA), also to what the folder holds (OICI).
    const std::wstring rights = std::wstring(L"D:P(A;OICI;FA;;;SY)(A;OICI;FA;;;").append(user).append(L")");
    SECURITY_ATTRIBUTES security = {sizeof security, nullptr, FALSE};
    if (!::ConvertStringSecurityDescriptorToSecurityDescriptorW(rights.c_str(), SDDL_REVISION_1,
                                                                &security.lpSecurityDescriptor, nullptr))
        return lastError();
    const LocalMemory ownedDescriptor(security.lpSecurityDescriptor, ::LocalFree);
    return errorOf(::CreateDirectoryW(systemName(path).c_str(), &security));
}

std::error_code moveFile(const Path& from, const Path& to)
{
    // Windows does not replace a file that is open. Virus scanners and indexers open every new file for a moment.
    constexpr int mostTries = 50;
    constexpr DWORD retryMilliseconds = 20;
    const std::wstring source = systemName(from);
    const std::wstring target = systemName(to);
    for (int tries = 0; tries < mostTries; ++tries) {
        if (::MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return {};
        if (::GetLastError() != ERROR_ACCESS_DENIED && ::GetLastError() != ERROR_SHARING_VIOLATION)
            return lastError();
        ::Sleep(retryMilliseconds);
    }
    // Windows says "Access is denied" for an open file too, which would send the user looking for the wrong cause.
    const bool isInUse = openExisting(to, DELETE) || ::GetLastError() == ERROR_SHARING_VIOLATION;
    return windowsError(isInUse ? ERROR_SHARING_VIOLATION : ERROR_ACCESS_DENIED);
}

void removeFile(const Path& path)
{
    ::DeleteFileW(systemName(path).c_str());
}

Path absolutePath(const Path& path)
{
    // Not std::filesystem::absolute(), which in GCC's library turns \\server\share into a folder on the current drive.
    std::wstring name = fullName(path);
    if (name.ends_with(L'\\') && !name.ends_with(LR"(:\)"))
        name.pop_back();
    return name.empty() ? path : Path(name);
}

Path resolvedPath(const Path& path)
{
    const Path whole = absolutePath(path);
    if (const OwnedHandle file = openExisting(whole)) {
        const std::wstring name = finalName(file.get());
        return name.empty() ? whole : Path(name);
    }
    // A server's name alone is no folder, and its parent would be the current drive.
    const bool hasFolder = whole.has_filename() && whole.parent_path().native().size() > 2;
    return hasFolder ? resolvedPath(whole.parent_path()) / whole.filename() : whole;
}

std::optional<Path> linkTarget(const Path& path)
{
    const OwnedHandle file = openExisting(path, FILE_READ_ATTRIBUTES, FILE_FLAG_OPEN_REPARSE_POINT);
    FILE_ATTRIBUTE_TAG_INFO found = {};
    // A file in OneDrive is a reparse point too, but it does not stand for another name.
    const bool isLink =
        file && ::GetFileInformationByHandleEx(file.get(), FileAttributeTagInfo, &found, sizeof found) &&
        (found.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) && IsReparseTagNameSurrogate(found.ReparseTag);
    return isLink ? std::optional(resolvedPath(path)) : std::nullopt;
}

bool areOneFile(const Path& one, const Path& other)
{
    return areHandlesOfOneFile(openExisting(one).get(), openExisting(other).get());
}

bool isStandardInput(const Path& path)
{
    return areHandlesOfOneFile(standardHandle(Stream::Input), openExisting(path).get());
}

} // namespace gridwright::os
