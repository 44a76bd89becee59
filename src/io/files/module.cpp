#include "io/files/module.h"

#include "core/base/system.h"
#include "io/files/file_path.h"

#include <QLibrary>

namespace gridwright {

const void* loadModule(const char* name)
{
    const FilePath path = FilePath(os::programPath()).folder().folder() / "lib/gridwright" / name;
    const auto entry = reinterpret_cast<const void* (*)()>(QLibrary::resolve(path.text(), "gridwrightModule"));
    return entry ? entry() : nullptr;
}

} // namespace gridwright
