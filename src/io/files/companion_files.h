#pragma once

#include "io/files/file_io.h"

#include <optional>
#include <vector>

// Some formats need more than one file, such as a map and its image. The user names the main file, and Gridwright names
// its companions. A companion therefore never takes the place of a file that belongs to something else.

namespace gridwright {

struct CompanionFile {
    FilePath path;
    QByteArray bytes;
    FileStamp expected;    ///< The state of the file at `path` when the name was chosen.
    bool isOnDisk = false; ///< The file already has these bytes, and is left as it is.

    /// A companion that replaces whatever is at that path.
    static CompanionFile at(const FilePath& file, const QByteArray& content);
    /// A companion in the folder of `main`, with `ending` in place of its extension: map.pgm beside map.yaml. If a file
    /// with other content has that name, the names map-2.pgm, map-3.pgm and so on are tried. Only the file
    /// `replaceable` may be written over.
    static CompanionFile beside(const FilePath& main, const QString& ending, const QByteArray& content,
                                const FilePath& replaceable = {});
};

/// Like writeAndStamp(), but also writes the companions. No file is replaced until all of them are complete on the
/// disk, and the main file is replaced last.
Expected<FileStamp, FileError> writeWithCompanions(const FilePath& path, const ByteSource& content,
                                                   const std::vector<CompanionFile>& companions,
                                                   std::optional<FileStamp> expected = {});

} // namespace gridwright
