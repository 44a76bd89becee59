#pragma once

#include "io/files/file_io.h"

#include <vector>

// The implementation of writeFile(). Most code should include file_io.h instead.

namespace gridwright {

struct FileToWrite {
    FilePath path;
    ByteSource content;
    std::optional<FileStamp> expected;
};

/// Writes the files as writeAndStamp() does, in their order, and returns the stamp of the last one. No file is replaced
/// until all of them are complete on the disk.
Expected<FileStamp, FileError> writeTogether(const std::vector<FileToWrite>& files);

struct Replacement {
    FilePath path;                 ///< The path as the user gave it, for error messages.
    FilePath target;               ///< The path with symbolic links resolved.
    std::optional<os::Status> old; ///< The regular file that is there now.
    std::optional<FileStamp> expected;
    ByteSource content;
};

std::optional<FileError> writeContent(const os::File& file, const FilePath& path, const ByteSource& content);

/// Writes each content to a new file beside its target, and moves them into place once all of them are on the disk.
/// Returns the stamp of the last one. QSaveFile is not used because it puts a truncated file in place when the disk is
/// full, needs a longer name than the target's, and accepts only UTF-8 names.
Expected<FileStamp, FileError> replaceWithStagedFiles(const std::vector<Replacement>& replacements);

} // namespace gridwright
