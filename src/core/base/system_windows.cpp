#include "core/base/system.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cstdio>
#include <string>
#include <utility>
#include <vector>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
// These need windows.h before them.
#include <sddl.h>
#include <shellapi.h>

namespace gridwright::os {
namespace {

/// Our open files never stop another program from reading, writing, renaming or removing them.
constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
/// One call reads or writes at most this much. Network drives refuse much larger pieces.
constexpr std::size_t mostBytesAtOnce = std::size_t{16} << 20;

using OwnedHandle = std::unique_ptr<void, decltype(&::CloseHandle)>;
using LocalMemory = std::unique_ptr<void, decltype(&::LocalFree)>;

std::error_code windowsError(DWORD code)
{
    return {static_cast<int>(code), std::system_category()};
}

std::error_code lastError()
{
    return windowsError(::GetLastError());
}

std::error_code errorOf(BOOL succeeded)
{
    return succeeded ? std::error_code() : lastError();
}

// Text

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

// Paths

constexpr std::wstring_view longPrefix = LR"(\\?\)";
constexpr std::wstring_view longNetworkPrefix = LR"(\\?\UNC\)";

std::wstring fullName(const Path& path)
{
    return textFrom(
        [&path](wchar_t* name, DWORD room) { return ::GetFullPathNameW(path.c_str(), room, name, nullptr); });
}

/// Returns the name to pass to Windows, which takes more than 260 characters only after a prefix.
std::wstring systemName(const Path& path)
{
    constexpr std::size_t longestFolderName = MAX_PATH - 12;
    std::wstring name = fullName(path);
    if (name.size() < longestFolderName || name.starts_with(longPrefix))
        return name;
    return name.starts_with(LR"(\\)") ? name.replace(0, 2, longNetworkPrefix) : name.insert(0, longPrefix);
}

/// Returns the one true name of an open file: after all links, with long names and in its own capitals. It is empty on
/// the few drives that cannot tell.
std::wstring finalName(HANDLE file)
{
    std::wstring name =
        textFrom([file](wchar_t* text, DWORD room) { return ::GetFinalPathNameByHandleW(file, text, room, 0); });
    if (name.starts_with(longNetworkPrefix))
        return name.replace(0, longNetworkPrefix.size(), LR"(\\)");
    return name.starts_with(longPrefix) ? name.substr(longPrefix.size()) : name;
}

// Files

/// Opens a file or a folder that exists. On failure the result is null, and GetLastError() has the cause.
OwnedHandle openExisting(const Path& path, DWORD access = FILE_READ_ATTRIBUTES, DWORD flags = 0)
{
    const std::wstring name = systemName(path);
    const HANDLE file = ::CreateFileW(name.c_str(), access, shareAll, nullptr, OPEN_EXISTING,
                                      FILE_FLAG_BACKUP_SEMANTICS | flags, nullptr);
    return {file == INVALID_HANDLE_VALUE ? nullptr : file, ::CloseHandle};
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

bool areOneFile(HANDLE one, HANDLE other)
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

/// Returns a file's access control list as a security descriptor. It is empty if the file is gone, or if its drive has
/// no such lists.
Expected<std::vector<std::byte>, std::error_code> accessListOf(const std::wstring& name)
{
    constexpr DWORD longest = 1 << 17;
    std::vector<std::byte> descriptor(longest);
    DWORD length = 0;
    if (::GetFileSecurityW(name.c_str(), DACL_SECURITY_INFORMATION, descriptor.data(), longest, &length))
        return descriptor;
    if (::GetLastError() == ERROR_ACCESS_DENIED)
        return lastError();
    return std::vector<std::byte>();
}

/// Windows removes a file that is marked so when its last handle is closed, even if the process was killed.
BOOL removeOnClose(HANDLE file, bool removes)
{
    FILE_DISPOSITION_INFO disposition = {removes};
    return ::SetFileInformationByHandle(file, FileDispositionInfo, &disposition, sizeof disposition);
}

// The console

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

bool isOpenPipe(HANDLE file)
{
    DWORD waiting = 0;
    return ::GetFileType(file) == FILE_TYPE_PIPE && ::PeekNamedPipe(file, nullptr, 0, nullptr, &waiting, nullptr);
}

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

/// A console would show bytes in its code page, so it gets UTF-16. `unfinished` holds a character that was split
/// between two calls.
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

/// Gives what is typed as UTF-8. Ctrl+Z at the start of a line ends the input, as is usual on Windows.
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

} // namespace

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
    return areOneFile(openExisting(one).get(), openExisting(other).get());
}

bool isStandardInput(const Path& path)
{
    return areOneFile(standardHandle(Stream::Input), openExisting(path).get());
}

bool isTerminal(Stream stream)
{
    return isConsole(standardHandle(stream));
}

void prepareProcess(int& argc, char**& argv)
{
    // Without this, a missing library or an empty drive opens a message box, instead of failing the call.
    ::SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOOPENFILEERRORBOX);

    // The arguments of main() are in the code page, which lacks most characters.
    int count = 0;
    wchar_t** const wide = ::CommandLineToArgvW(::GetCommandLineW(), &count);
    const LocalMemory owned(wide, ::LocalFree);
    static std::vector<std::string> words;
    static std::vector<char*> pointers;
    for (const wchar_t* word : std::span(wide, count))
        words.push_back(bytesOf(CP_UTF8, word));
    for (std::string& word : words)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);
    argc = count;
    argv = pointers.data();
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

Expected<File, std::error_code> File::open(const Path& path, Mode mode)
{
    DWORD access = GENERIC_READ | GENERIC_WRITE;
    DWORD creation = OPEN_EXISTING;
    DWORD flags = FILE_ATTRIBUTE_NORMAL;
    switch (mode) {
    case Mode::Read:
        access = GENERIC_READ;
        flags = FILE_FLAG_BACKUP_SEMANTICS;
        break;
    case Mode::Write: access = GENERIC_WRITE; break;
    case Mode::Update: break;
    case Mode::Create: creation = CREATE_NEW; break;
    case Mode::UpdateOrCreate: creation = OPEN_ALWAYS; break;
    }
    const std::wstring name = systemName(path);
    const HANDLE file = ::CreateFileW(name.c_str(), access, shareAll, nullptr, creation, flags, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return lastError();
    return File(file);
}

Expected<File, std::error_code> File::inherited(int descriptor)
{
    if (descriptor > static_cast<int>(Stream::Error))
        return windowsError(ERROR_INVALID_HANDLE);
    const HANDLE process = ::GetCurrentProcess();
    const HANDLE stream = standardHandle(static_cast<Stream>(descriptor));
    HANDLE copy = nullptr;
    if (!::DuplicateHandle(process, stream, process, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS))
        return lastError();
    return File(copy);
}

Expected<File, std::error_code> File::staged(const Path& path, const Path& replaced)
{
    // The file gets the old one's access list when it is created. Many shared folders allow no later change to it.
    constexpr DWORD keptAttributes =
        FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM | FILE_ATTRIBUTE_ENCRYPTED | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED;
    DWORD attributes = FILE_ATTRIBUTE_ARCHIVE;
    std::vector<std::byte> accessList;
    if (!replaced.empty()) {
        const std::wstring old = systemName(replaced);
        auto list = accessListOf(old);
        if (!list)
            return list.error();
        accessList = std::move(*list);
        if (const DWORD oldAttributes = ::GetFileAttributesW(old.c_str()); oldAttributes != INVALID_FILE_ATTRIBUTES)
            attributes |= oldAttributes & keptAttributes;
    }
    SECURITY_ATTRIBUTES security = {sizeof security, accessList.empty() ? nullptr : accessList.data(), FALSE};
    const std::wstring name = systemName(path);
    const HANDLE handle = ::CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE | DELETE, shareAll, &security,
                                        CREATE_NEW, attributes, nullptr);
    if (handle == INVALID_HANDLE_VALUE)
        return lastError();
    File file(handle);
    file.m_isNamed = !removeOnClose(handle, true);
    return file;
}

File::File(File&& other) noexcept : m_descriptor(nullptr)
{
    *this = std::move(other);
}

File& File::operator=(File&& other) noexcept
{
    std::swap(m_descriptor, other.m_descriptor);
    std::swap(m_isNamed, other.m_isNamed);
    std::swap(m_folderLock, other.m_folderLock);
    std::swap(m_unfinishedCharacter, other.m_unfinishedCharacter);
    return *this;
}

File::~File()
{
    for (const HANDLE handle : {m_descriptor, m_folderLock}) {
        if (handle)
            ::CloseHandle(handle);
    }
}

Expected<Status, std::error_code> File::status() const
{
    return statusFrom(m_descriptor);
}

std::int64_t File::position() const
{
    LARGE_INTEGER position = {};
    if (::GetFileType(m_descriptor) == FILE_TYPE_DISK)
        ::SetFilePointerEx(m_descriptor, {}, &position, FILE_CURRENT);
    return position.QuadPart;
}

Expected<std::size_t, std::error_code> File::read(std::span<char> buffer) const
{
    if (isConsole(m_descriptor))
        return readFromConsole(m_descriptor, buffer);
    const auto room = static_cast<DWORD>(std::min(buffer.size(), mostBytesAtOnce));
    DWORD count = 0;
    // A pipe ends with an error. It gives no bytes, and no error, each time that its writer writes nothing.
    do {
        if (!::ReadFile(m_descriptor, buffer.data(), room, &count, nullptr)) {
            if (::GetLastError() == ERROR_BROKEN_PIPE)
                break;
            return lastError();
        }
    } while (count == 0 && room > 0 && isOpenPipe(m_descriptor));
    return std::size_t{count};
}

std::error_code File::write(std::string_view bytes) const
{
    if (isConsole(m_descriptor))
        return writeToConsole(m_descriptor, bytes, m_unfinishedCharacter);
    while (!bytes.empty()) {
        DWORD count = 0;
        const auto wanted = static_cast<DWORD>(std::min(bytes.size(), mostBytesAtOnce));
        if (!::WriteFile(m_descriptor, bytes.data(), wanted, &count, nullptr))
            return lastError();
        if (count == 0)
            return windowsError(ERROR_WRITE_FAULT);
        bytes.remove_prefix(count);
    }
    return {};
}

std::error_code File::seek(std::int64_t position) const
{
    LARGE_INTEGER distance = {};
    distance.QuadPart = position;
    return errorOf(::SetFilePointerEx(m_descriptor, distance, nullptr, FILE_BEGIN));
}

std::error_code File::resize(std::int64_t size) const
{
    FILE_END_OF_FILE_INFO end = {};
    end.EndOfFile.QuadPart = size;
    return errorOf(::SetFileInformationByHandle(m_descriptor, FileEndOfFileInfo, &end, sizeof end));
}

std::error_code File::reserve(std::int64_t size) const
{
    // Asking for less room than the file has would cut it short.
    if (const auto now = status(); !now || now->size >= size)
        return {};
    FILE_ALLOCATION_INFO room = {};
    room.AllocationSize.QuadPart = size;
    const bool isFull = !::SetFileInformationByHandle(m_descriptor, FileAllocationInfo, &room, sizeof room) &&
                        ::GetLastError() == ERROR_DISK_FULL;
    return isFull ? lastError() : std::error_code();
}

std::error_code File::sync() const
{
    // Windows may put off updating the time of the last write until the file is closed, and the file would then seem to
    // have been changed by another program. It leaves a time alone that was set through the same handle.
    FILETIME now = {};
    ::GetSystemTimeAsFileTime(&now);
    ::SetFileTime(m_descriptor, nullptr, nullptr, &now);
    if (::FlushFileBuffers(m_descriptor) || ::GetLastError() == ERROR_INVALID_FUNCTION)
        return {};
    return lastError();
}

std::error_code File::linkAs(const Path& /*path*/) const
{
    return m_isNamed ? std::error_code() : errorOf(removeOnClose(m_descriptor, false));
}

std::error_code File::copyAttributes(const Path& from) const
{
    // staged() has copied all but the time of creation. A failure is ignored, because not every drive stores it.
    FILETIME created = {};
    if (const OwnedHandle old = openExisting(from); old && ::GetFileTime(old.get(), &created, nullptr, nullptr))
        ::SetFileTime(m_descriptor, &created, nullptr, nullptr);
    return {};
}

File::Lock File::tryLock() const
{
    if (const auto now = status(); now && now->kind == Status::Kind::Folder) {
        // Windows cannot lock a folder. The lock is an event that is named after the folder: whoever creates it holds
        // the lock, and Windows removes it when that process closes it or ends.
        const std::wstring folder = finalName(m_descriptor);
        if (folder.empty())
            return Lock::Unsupported;
        const std::wstring name =
            std::wstring(LR"(Global\Gridwright-folder-)").append(std::to_wstring(std::hash<std::wstring>()(folder)));
        ::SetLastError(ERROR_SUCCESS);
        OwnedHandle event(::CreateEventW(nullptr, TRUE, FALSE, name.c_str()), ::CloseHandle);
        if (::GetLastError() == ERROR_ALREADY_EXISTS || ::GetLastError() == ERROR_ACCESS_DENIED)
            return m_folderLock ? Lock::Held : Lock::Busy;
        m_folderLock = event.release();
        return m_folderLock ? Lock::Held : Lock::Unsupported;
    }
    // Nobody else can read a locked byte, so the byte lies far beyond the end of any file.
    OVERLAPPED place = {};
    place.OffsetHigh = MAXLONG;
    if (::LockFileEx(m_descriptor, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place))
        return Lock::Held;
    return ::GetLastError() == ERROR_LOCK_VIOLATION ? Lock::Busy : Lock::Unsupported;
}

bool File::isOnNfs() const
{
    return false;
}

std::shared_ptr<void> mapZeroed(std::size_t bytes)
{
    void* const pages = ::VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (!pages)
        return nullptr;
    return {pages, [](void* mapped) { ::VirtualFree(mapped, 0, MEM_RELEASE); }};
}

void preferHugePages(void* /*block*/, std::size_t /*bytes*/)
{
    // Large pages need a privilege that users do not have.
}

std::uint64_t usableMemory()
{
    MEMORYSTATUSEX memory = {};
    memory.dwLength = sizeof memory;
    ::GlobalMemoryStatusEx(&memory);
    return memory.ullTotalPhys;
}

Path programPath()
{
    const Path started = textFrom([](wchar_t* name, DWORD room) { return ::GetModuleFileNameW(nullptr, name, room); });
    return started.empty() ? started : resolvedPath(started);
}

} // namespace gridwright::os
