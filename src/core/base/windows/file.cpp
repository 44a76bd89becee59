// An open file.

#include "core/base/windows/api.h"

#include <utility>
#include <vector>

namespace gridwright::os {

namespace {

/// One call reads or writes at most this much. Network drives refuse much larger pieces.
constexpr std::size_t mostBytesAtOnce = std::size_t{16} << 20;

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

bool isOpenPipe(HANDLE file)
{
    DWORD waiting = 0;
    return ::GetFileType(file) == FILE_TYPE_PIPE && ::PeekNamedPipe(file, nullptr, 0, nullptr, &waiting, nullptr);
}

} // namespace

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

} // namespace gridwright::os
