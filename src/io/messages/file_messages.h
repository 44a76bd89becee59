#pragma once

#include "io/files/file_io.h"
#include "io/messages/audience.h"

namespace gridwright {

/// Returns one line with the file, the cause and the remedy.
QString describe(const FileError& error, Audience audience);

} // namespace gridwright
