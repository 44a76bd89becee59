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

std::optional<FileStamp> Document::stampToReplace(const QString& path) const
{
    if (QFileInfo(path).absoluteFilePath() != m_path)
        return std::nullopt;
    return FileStamp::of(path).exists() ? m_stamp : FileStamp();
}

} // namespace gridwright
