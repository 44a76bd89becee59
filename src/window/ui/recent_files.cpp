#include "window/ui/recent_files.h"

#include "window/document/settings.h"

#include <QCoreApplication>
#include <QMenu>

namespace gridwright {

QList<FilePath> RecentFiles::paths() const
{
    return Settings().paths(m_key);
}

void RecentFiles::add(const FilePath& path) const
{
    constexpr int maxRemembered = 10;
    QList<FilePath> files = paths();
    files.removeAll(path);
    files.prepend(path);
    Settings().store(m_key, Settings::valueOf(files.mid(0, maxRemembered)));
}

void RecentFiles::listIn(QMenu& menu, const std::function<void(const FilePath&)>& open) const
{
    constexpr int maxLabelPixels = 460;
    menu.clear();
    for (const FilePath& path : paths()) {
        QString label = menu.fontMetrics().elidedText(path.text(), Qt::ElideLeft, maxLabelPixels);
        menu.addAction(label.replace(u'&', QStringLiteral("&&")), &menu, [open, path] { open(path); });
    }
    if (menu.isEmpty())
        menu.addAction(QCoreApplication::translate("RecentFiles", "No recent files"))->setEnabled(false);
}

} // namespace gridwright
