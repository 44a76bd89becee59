#include "io/files/file_path.h"

#include "core/base/system.h"

#include <QByteArrayList>

#include <algorithm>

namespace gridwright {

FilePath FilePath::fromBytes(const QByteArray& bytes)
{
#ifdef Q_OS_WIN
    return FilePath(os::Path(QString::fromUtf8(bytes).toStdWString()));
#else
    return FilePath(os::Path(bytes.toStdString()));
#endif
}

QByteArray FilePath::bytes() const
{
#ifdef Q_OS_WIN
    return QString::fromStdWString(m_path.native()).replace(u'\\', u'/').toUtf8();
#else
    return QByteArray::fromStdString(m_path.native());
#endif
}

QString FilePath::text() const
{
    QByteArrayList parts = bytes().split('/');
    for (QByteArray& part : parts) {
        if (!part.isValidUtf8())
            part = part.toPercentEncoding(" ,()+");
    }
    return QString::fromUtf8(parts.join('/'));
}

FilePath FilePath::operator/(const FilePath& name) const
{
#ifdef Q_OS_WIN
    // GCC's library does not know that //server/share is absolute.
    if (name.bytes().startsWith("//"))
        return name;
#endif
    return FilePath(m_path / name.m_path);
}

FilePath FilePath::withEnding(const QString& ending) const
{
    return FilePath(m_path.parent_path() / (m_path.stem() += FilePath(ending).m_path));
}

FilePath FilePath::absolute() const
{
    return FilePath(os::absolutePath(m_path));
}

bool FilePath::exists() const
{
    return static_cast<bool>(os::statusOf(m_path));
}

bool FilePath::isFile() const
{
    const auto status = os::statusOf(m_path);
    return status && status->kind == os::Status::Kind::File;
}

bool FilePath::isFolder() const
{
    const auto status = os::statusOf(m_path);
    return status && status->kind == os::Status::Kind::Folder;
}

FilePath FilePath::resolved() const
{
    return FilePath(os::resolvedPath(m_path));
}

QList<FilePath> FilePath::entries() const
{
    QList<FilePath> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(m_path, error), last; entry != last; entry.increment(error))
        found.emplaceBack(entry->path());
    std::sort(found.begin(), found.end(),
              [](const FilePath& a, const FilePath& b) { return a.m_path.native() < b.m_path.native(); });
    return found;
}

} // namespace gridwright
