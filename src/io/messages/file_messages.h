#pragma once

#include "io/files/file_io.h"
#include "io/messages/audience.h"

namespace gridwright {

/// One line: the file, the cause, the way out.
QString describe(const FileError& error, Audience audience);

} // namespace gridwright
