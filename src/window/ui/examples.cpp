#include "window/ui/examples.h"

#include "io/formats/setup_file.h"

#include <QFile>

namespace gridwright {

Expected<OpenedGrid, QString> exampleGrid(const QString& name, const Control& control)
{
    const auto contentOf = [&name](const char* ending) {
        QFile file(":/examples/" + name + ending);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    };
    const auto setup = readSetupFile(contentOf(".json"));
    Expected<OpenedGrid, QString> grid = openGridBytes(contentOf(".txt"), setup ? *setup : Setup(), control);
    if (grid)
        grid->needsSetup = bool(setup);
    return grid;
}

} // namespace gridwright
