#pragma once

#include "io/files/file_io.h"

namespace gridwright {

struct ArchiveLimits {
    static constexpr int mostEntries = 50'000;
    /// The limit for all the entries that are read, together.
    static constexpr qint64 mostBytes = qint64{256} << 20;

    qint64 entryBytes = 0;
    /// Entries that are not wanted are listed, but not read.
    std::function<bool(const FilePath& name)> isWanted;
};

struct ArchiveError {
    enum class Kind { Cancelled, NoModule, NoZip, Encrypted, TooManyEntries, TooLarge };

    Kind kind;
    FilePath path;
};

struct ArchiveEntry {
    FilePath name;
    QByteArray bytes;
    std::optional<FileError> error;
    qint64 modified = 0; ///< In seconds.
};

using EntriesOrError = Expected<std::vector<ArchiveEntry>, ArchiveError>;

/// The module that reads and writes zips. Nothing is ever unpacked to disk.
struct ArchiveModule {
    static constexpr char moduleName[] = "archives";

    /// Returns the files of a zip. It reads `bytes` if they are given, and otherwise the file at `path`.
    EntriesOrError (*read)(const FilePath& path, const std::optional<QByteArray>& bytes, const ArchiveLimits& limits,
                           const Control& control);
    /// Returns a zip of the entries' names and bytes. The same entries give the same zip.
    QByteArray (*write)(const std::vector<ArchiveEntry>& entries);
};

} // namespace gridwright
