#include "io/files/same_file.h"

#include "core/base/system.h"

namespace gridwright {

bool isSameFile(const FilePath& read, const FilePath& written)
{
    if (written.isStream() || !written.isFile())
        return false;
    return read.isStream() ? os::isStandardInput(written.native()) : os::areOneFile(read.native(), written.native());
}

} // namespace gridwright
