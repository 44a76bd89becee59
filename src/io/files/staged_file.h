#pragma once

#include "io/files/file_io.h"

// The implementation of writeFile(). Most code should include file_io.h instead.

namespace gridwright {

struct Replacement {
    FilePath path;                 ///< The path as the user gave it, for error messages.
    FilePath target;               ///< The path with symbolic links resolved.
    std::optional<os::Status> old; ///< The regular file that is there now.
    std::optional<FileStamp> expected;
};

std::optional<FileError> writeContent(const os::File& file, const FilePath& path, const ByteSource& content);

/// Writes the content to a new file beside the target, and moves it into place once all of it is on the disk. QSaveFile
/// is not used because it puts a truncated file in place when the disk is full, needs a longer name than the target's,
/// and accepts only UTF-8 names.
Expected<FileStamp, FileError> replaceWithStagedFile(const Replacement& replacement, const ByteSource& content);

} // namespace gridwright
