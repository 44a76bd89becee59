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

void chooseWindowlessPlatform()
{
#ifdef Q_OS_WIN
    // There the offscreen platform has no fonts, and the usual one needs no display.
    qputenv("QT_QPA_PLATFORM", "windows");
#else
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
}

} // namespace gridwright
