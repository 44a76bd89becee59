#pragma once

#include "io/files/file_io.h"

// The inside of writeFile(). Other code includes file_io.h.

namespace gridwright {

struct Replacement {
    FilePath path;                 ///< As the user gave it, for errors.
    FilePath target;               ///< With links followed.
    std::optional<os::Status> old; ///< The regular file that is there now.
    std::optional<FileStamp> expected;
};

std::optional<FileError> writeContent(const os::File& file, const FilePath& path, const ByteSource& content);

/// Writes the content beside the target, and moves it into place once all of it is on the disk. QSaveFile would put a
/// truncated file in place on a full disk, needs a longer name than the target's, and takes only names in UTF-8.
Expected<FileStamp, FileError> replaceWithStagedFile(const Replacement& replacement, const ByteSource& content);

} // namespace gridwright
