#pragma once

#include "io/files/file_io.h"

namespace gridwright {

struct ArchiveLimits {
    static constexpr int mostEntries = 50'000;
    static constexpr qint64 mostBytes = qint64{256} << 20; ///< Of all the entries that are read.

    qint64 entryBytes = 0;
    std::function<bool(const FilePath& name)> isWanted; ///< Any other entry is listed, and not read.
};

struct ArchiveError {
    enum class Kind { Cancelled, NoModule, NoZip, TooManyEntries, TooLarge };

    Kind kind;
    FilePath path;
};

struct ArchiveEntry {
    FilePath name;
    QByteArray bytes;
    std::optional<FileError> error;
};

using EntriesOrError = Expected<std::vector<ArchiveEntry>, ArchiveError>;

/// The module that reads zips. Nothing is ever unpacked to disk.
struct ArchiveModule {
    static constexpr char moduleName[] = "archives";

    /// The files of the zip at `path`, or of its `bytes` where they are at hand.
    EntriesOrError (*read)(const FilePath& path, const std::optional<QByteArray>& bytes, const ArchiveLimits& limits,
                           const Control& control);
};

} // namespace gridwright
