#pragma once

#include "core/base/control.h"
#include "core/base/expected.h"
#include "core/base/system.h"
#include "io/files/file_path.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace gridwright {

struct FileError {
    enum class Kind {
        Cancelled,
        Missing,
        IsFolder,
        TooLarge,
        Unreadable,
        NoFolder,
        ReadOnly,
        WriteFailed,
        Changed,
        LinksBroken
    };

    Kind kind;
    FilePath path;
    /// The system's message, such as "No space left on device". For NoFolder, it is the name of the folder.
    QString cause;
    qint64 limit = 0; ///< For TooLarge, the limit in bytes.

    static FileError of(Kind kind, const FilePath& path, std::error_code cause);
};

/// Reads a whole file. A regular file that is longer than `limit` bytes is refused before any memory is allocated. `-`
/// means standard input.
Expected<QByteArray, FileError> readFile(const FilePath& path, qint64 limit, const Control& control = {});

/// Receives the next piece of a file. If it returns false, the caller must stop.
using ByteSink = std::function<bool(QByteArrayView)>;
/// Feeds a file's content to the sink, and returns false if it did not finish.
using ByteSource = std::function<bool(const ByteSink&)>;

/// Enough about a file to tell later whether something has changed or replaced it.
struct FileStamp {
    qint64 size = -1;     ///< -1 if there is no such file.
    qint64 modified = 0;  ///< In nanoseconds.
    quint64 identity = 0; ///< Changes when another file is moved into its place.

    static FileStamp of(const FilePath& path);
    static FileStamp of(const os::Status& status) { return {status.size, status.modified, status.identity}; }
    bool exists() const { return size >= 0; }
    bool operator==(const FileStamp&) const = default;
};

/// Writes a file atomically: afterwards it has all of the new content, or it is unchanged. All files are written
/// through this function. Links, permissions and attributes are kept. `-` means standard output, which is written
/// directly, like anything else that is not a regular file. If `expected` is given, the write fails with Changed unless
/// the file still has that stamp just before it is replaced. The returned stamp describes what was written, even if
/// another program has changed the file since.
Expected<FileStamp, FileError> writeAndStamp(const FilePath& path, const ByteSource& content,
                                             std::optional<FileStamp> expected = {});

/// Like writeAndStamp(), for a caller that does not need the stamp.
[[nodiscard]] std::optional<FileError> writeFile(const FilePath& path, const ByteSource& content,
                                                 std::optional<FileStamp> expected = {});
[[nodiscard]] std::optional<FileError> writeFile(const FilePath& path, QByteArrayView content,
                                                 std::optional<FileStamp> expected = {});

} // namespace gridwright
