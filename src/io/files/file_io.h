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
    QString cause;    ///< The system's words, such as "No space left on device"; with NoFolder, the folder.
    qint64 limit = 0; ///< In bytes, with TooLarge.

    static FileError of(Kind kind, const FilePath& path, std::error_code cause)
    {
        return {kind, path, qt_error_string(cause.value())};
    }
};

/// The whole file, or a refusal before anything is allocated if it is longer than `limit` bytes. `-` is standard input.
Expected<QByteArray, FileError> readFile(const FilePath& path, qint64 limit, const Control& control = {});

/// Takes the next piece of a file. Once it returns false, stop.
using ByteSink = std::function<bool(QByteArrayView)>;
/// Feeds a file's content to the sink, and returns false if it did not finish.
using ByteSource = std::function<bool(const ByteSink&)>;

/// Enough about a file to tell later whether something has changed or replaced it.
struct FileStamp {
    qint64 size = -1;     ///< -1 if there is no such file.
    qint64 modified = 0;  ///< In nanoseconds.
    quint64 identity = 0; ///< Differs once another file has been moved into its place.

    static FileStamp of(const FilePath& path);
    static FileStamp of(const os::Status& status) { return {status.size, status.modified, status.identity}; }
    bool exists() const { return size >= 0; }
    bool operator==(const FileStamp&) const = default;
};

/// The one way to write a file: afterwards it holds all of the new content, or is as it was. Links, permissions and
/// attributes survive. `-` is standard output; that, and anything else that is no regular file, is written directly.
/// With `expected`, it fails as Changed unless the file is still so when the new content is ready to take its place.
/// The stamp is that of what was written, whatever another program has done since.
Expected<FileStamp, FileError> writeAndStamp(const FilePath& path, const ByteSource& content,
                                             std::optional<FileStamp> expected = {});

/// The same, for a caller that needs no stamp.
[[nodiscard]] std::optional<FileError> writeFile(const FilePath& path, const ByteSource& content,
                                                 std::optional<FileStamp> expected = {});
[[nodiscard]] std::optional<FileError> writeFile(const FilePath& path, QByteArrayView content,
                                                 std::optional<FileStamp> expected = {});

} // namespace gridwright
