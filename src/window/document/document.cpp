#include "window/document/document.h"

namespace gridwright {

QString Document::title() const
{
    return m_path.isEmpty() ? m_untitledName : m_path.name().text();
}

bool Document::hasFile(const FilePath& path) const
{
    return !path.isEmpty() && (m_path == path.absolute() || m_realPath == path);
}

void Document::setUntitledName(const QString& name)
{
    m_untitledName = name;
    emit stateChanged();
}

void Document::setFile(const FilePath& path, FileStamp stamp, const FilePath& realPath)
{
    m_path = path.absolute();
    m_realPath = realPath.isEmpty() ? m_path : realPath;
    m_stamp = stamp;
    emit stateChanged();
}

std::optional<FileStamp> Document::stampToReplace(const FilePath& path) const
{
    return path.absolute() == m_path ? std::optional(m_stamp) : std::nullopt;
}

Expected<FileStamp, FileError> writeDocumentFile(const FilePath& path, const ByteSource& content,
                                                 std::optional<FileStamp> known,
                                                 const std::vector<CompanionFile>& companions)
{
    return writeWithCompanions(path, content, companions, known && !path.exists() ? FileStamp() : known);
}

} // namespace gridwright
