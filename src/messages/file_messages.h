#pragma once

#include "files/file_io.h"
#include "messages/audience.h"

namespace gridwright {

/// One line: the file, the cause, the way out.
QString describe(const FileError& error, Audience audience);

} // namespace gridwright
