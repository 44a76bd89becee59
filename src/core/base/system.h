#pragma once

#include "core/base/expected.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <system_error>

/// The operating system's services that the C++ library does not offer. All system calls are in system.cpp, so a port
/// to another system starts there.
namespace gridwright::os {

using Path = std::filesystem::path;

struct Status {
    enum class Kind { File, Folder, Other };

    Kind kind = Kind::Other;
    std::int64_t size = 0;
    std::int64_t modified = 0;  ///< In nanoseconds.
    std::uint64_t identity = 0; ///< The inode number, which is unique within one file system.
    bool hasHardLinks = false;
    /// Whether nobody has write permission. The system would still let an administrator write.
    bool isWriteProtected = false;
};

/// Follows symbolic links.
Expected<Status, std::error_code> statusOf(const Path& path);
bool mayWrite(const Path& path);
/// Creates a folder that only its owner can enter.
std::error_code makePrivateFolder(const Path& path);

enum class Stream { Input = 0, Output = 1, Error = 2 };
bool isTerminal(Stream stream);
/// Makes a broken pipe, a closed stream or a limit on file sizes cause a failed write instead of a crash. Call it at
/// the start of the program.
void prepareStreams();

/// An open, unbuffered file. Closing it releases its lock.
class File {
public:
    enum class Mode {
        Read, ///< Also opens a folder, in order to lock or sync it.
        Write,
        Update,
        Create, ///< Fails if the name is taken.
        UpdateOrCreate,
    };

    enum class Access { Default, OwnerOnly };

    static Expected<File, std::error_code> open(const Path& path, Mode mode);
    /// Duplicates a descriptor that the process has inherited, such as the number of a Stream.
    static Expected<File, std::error_code> inherited(int descriptor);
    /// Creates a file that gets the name `path` when linkAs() is called. If the system supports files without a name, a
    /// crash before that call leaves nothing behind. Otherwise the file has its name from the start.
    static Expected<File, std::error_code> staged(const Path& path, Access access);

    File(File&& other) noexcept;
    File& operator=(File&& other) noexcept;
    ~File();

    Expected<Status, std::error_code> status() const;
    /// Returns 0 for a file that cannot seek, such as a pipe.
    std::int64_t position() const;
    /// Returns the number of bytes read, which is 0 at the end of the file.
    Expected<std::size_t, std::error_code> read(std::span<char> buffer) const;

    [[nodiscard]] std::error_code write(std::string_view bytes) const;
    [[nodiscard]] std::error_code seek(std::int64_t position) const;
    [[nodiscard]] std::error_code resize(std::int64_t size) const;
    /// Reserves space on the disk, if the system supports that, without changing the content.
    [[nodiscard]] std::error_code reserve(std::int64_t size) const;
    /// Returns once what was written is on the disk.
    [[nodiscard]] std::error_code sync() const;
    [[nodiscard]] std::error_code linkAs(const Path& path) const;
    /// Copies another file's permissions, access control list and extended attributes, and its owner if that is
    /// allowed.
    [[nodiscard]] std::error_code copyAttributes(const Path& from) const;

    enum class Lock { Held, Busy, Unsupported };
    /// On NFS, a folder's lock applies only to this machine. The lock of a file that is open for writing applies to all
    /// machines.
    Lock tryLock() const;
    bool isOnNfs() const;

private:
    explicit File(int descriptor) : m_descriptor(descriptor) {}

    int m_descriptor;
    bool m_isNamed = true;
};

/// Maps zeroed pages, which cost nothing until they are touched. Returns null if there is not enough memory.
std::shared_ptr<void> mapZeroed(std::size_t bytes);
inline constexpr std::size_t hugePageBytes = std::size_t{2} << 20;
/// Asks for huge pages. With small pages, the page faults of a large block take longer than filling it.
void preferHugePages(void* block, std::size_t bytes);
/// The machine's memory, or this process's limit if that is lower.
std::uint64_t usableMemory();

/// Returns the running program's file, with all links resolved, or an empty path if the system does not provide it.
Path programPath();

} // namespace gridwright::os
