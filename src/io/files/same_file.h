#pragma once

#include "io/files/file_path.h"

namespace gridwright {

/// Whether writing to `written` would replace the regular file that `read` names, by any link or spelling. For `read`,
/// `-` is whatever standard input comes from. It asks the disk.
bool isSameFile(const FilePath& read, const FilePath& written);

} // namespace gridwright
