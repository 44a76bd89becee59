#include "ui/actions/actions.h"

#include "ui/settings.h"

#include <QDir>

namespace gridwright {

QString Actions::pathBeside(GridPage& page, const QString& ending) const
{
    return QDir(workingFolder()).filePath(QFileInfo(page.document().title()).completeBaseName() + ending);
}

QString Actions::workingFolder() const
{
    const QString own = tabs().current() ? tabs().current()->document().path() : QString();
    const QFileInfo file(own.isEmpty() ? Settings().value("files/recent").toStringList().value(0) : own);
    return !file.filePath().isEmpty() && file.dir().exists() ? file.absolutePath() : QDir::currentPath();
}

} // namespace gridwright
