#pragma once

// The inside of writeFile(). Other code includes file_io.h.

#include "files/file_io.h"

#include <sys/stat.h>

class QFileDevice;

namespace gridwright {

struct Replacement {
    QString path;                   ///< As the user gave it, for errors.
    QString target;                 ///< With links followed.
    std::optional<struct stat> old; ///< The regular file that is there now.
    std::optional<FileStamp> expected;
};

/// Writes all of the content to an open file and flushes it.
std::optional<FileError> pourInto(QFileDevice& file, const QString& path, const ByteSource& content);

/// Writes the content beside the target, and moves it into place once all of it is on the disk.
std::optional<FileError> replaceWithStagedFile(const Replacement& replacement, const ByteSource& content);

} // namespace gridwright
