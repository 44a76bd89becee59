#pragma once

#include "io/classroom/archive.h"

namespace gridwright {

EntriesOrError readZip(const FilePath& path, const std::optional<QByteArray>& bytes, const ArchiveLimits& limits,
                       const Control& control);
QByteArray zipOf(const std::vector<ArchiveEntry>& entries);

} // namespace gridwright
