#include "io/files/same_file.h"

namespace gridwright {

bool isSameFile(const FilePath& read, const FilePath& written)
{
    const FilePath source = read.isStream() ? FilePath("/dev/stdin") : read;
    std::error_code ignored;
    return !written.isStream() && written.isFile() &&
           std::filesystem::equivalent(source.native(), written.native(), ignored);
}

} // namespace gridwright
