#pragma once

#include "core/base/expected.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <system_error>

/// What the C++ library cannot ask of the operating system. Every such call is in system.cpp, so a port starts there.
namespace gridwright::os {

using Path = std::filesystem::path;

struct Status {
    enum class Kind { File, Folder, Other };

    Kind kind = Kind::Other;
    std::int64_t size = 0;
    std::int64_t modified = 0;  ///< In nanoseconds.
    std::uint64_t identity = 0; ///< Tells the file from others on its disk.
    bool hasHardLinks = false;
    bool isWriteProtected = false; ///< For everyone, though the system would let its administrator write.
};

/// Follows links.
Expected<Status, std::error_code> statusOf(const Path& path);
bool mayWrite(const Path& path);
/// One that only its owner can enter.
std::error_code makePrivateFolder(const Path& path);

enum class Stream { Input = 0, Output = 1, Error = 2 };
bool isTerminal(Stream stream);
/// Makes a broken pipe, a closed stream or a limit on file sizes show as a failed write. Call it first.
void prepareStreams();

/// An open file, without a buffer. Closing it ends its lock.
class File {
public:
    enum class Mode {
        Read, ///< Also for a folder, to lock or to sync it.
        Write,
        Update,
        Create, ///< Fails if the name is taken.
        UpdateOrCreate,
    };

    enum class Access { Default, OwnerOnly };

    static Expected<File, std::error_code> open(const Path& path, Mode mode);
    /// A descriptor that the process was given, such as a Stream's number.
    static Expected<File, std::error_code> inherited(int descriptor);
    /// A new file that is to appear as `path` on reveal(). Where the system allows, a crash before that leaves nothing.
    static Expected<File, std::error_code> staged(const Path& path, Access access);

    File(File&& other) noexcept;
    File& operator=(File&& other) noexcept;
    ~File();

    Expected<Status, std::error_code> status() const;
    /// 0 where the file has no positions.
    std::int64_t position() const;
    /// Some bytes, or none at the end.
    Expected<std::size_t, std::error_code> read(std::span<char> buffer) const;

    [[nodiscard]] std::error_code write(std::string_view bytes) const;
    [[nodiscard]] std::error_code seek(std::int64_t position) const;
    [[nodiscard]] std::error_code resize(std::int64_t size) const;
    /// Takes room on the disk, where the system can, without changing the content.
    [[nodiscard]] std::error_code reserve(std::int64_t size) const;
    /// Returns once what was written is on the disk.
    [[nodiscard]] std::error_code sync() const;
    [[nodiscard]] std::error_code linkAs(const Path& path) const;
    /// Takes on another file's permissions, access list and extended attributes, and its owner where that is allowed.
    [[nodiscard]] std::error_code copyAttributes(const Path& from) const;

    enum class Lock { Held, Busy, Unsupported };
    /// Under NFS the lock of a folder holds on one machine, and that of a file opened for writing on all.
    Lock tryLock() const;
    bool isOnNfs() const;

private:
    explicit File(int descriptor) : m_descriptor(descriptor) {}

    int m_descriptor;
    bool m_isNamed = true;
};

/// Zeroed pages that cost nothing until they are touched. Null if there is no room for them.
std::shared_ptr<void> mapZeroed(std::size_t bytes);
inline constexpr std::size_t hugePageBytes = std::size_t{2} << 20;
/// With small pages, faulting in a large block takes longer than filling it does.
void preferHugePages(void* block, std::size_t bytes);
/// The machine's memory, or this process's limit if that is lower.
std::uint64_t usableMemory();

/// The running program's file, with every link followed. Empty where the system does not tell.
Path programPath();

} // namespace gridwright::os
