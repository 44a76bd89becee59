#include "document/document.h"

#include <QFileInfo>

namespace gridwright {

QString Document::title() const
{
    return m_path.isEmpty() ? m_untitledName : QFileInfo(m_path).fileName();
}

void Document::setUntitledName(const QString& name)
{
    m_untitledName = name;
    emit stateChanged();
}

void Document::setFile(const QString& path, FileStamp stamp)
{
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_stamp = stamp;
    emit stateChanged();
}

} // namespace gridwright
