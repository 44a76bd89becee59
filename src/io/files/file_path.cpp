#include "io/files/file_path.h"

#include "core/base/system.h"

#include <QByteArrayList>

#include <algorithm>

namespace gridwright {

QString FilePath::text() const
{
    QByteArrayList parts = bytes().split('/');
    for (QByteArray& part : parts) {
        if (!part.isValidUtf8())
            part = part.toPercentEncoding(" ,()+");
    }
    return QString::fromUtf8(parts.join('/'));
}

FilePath FilePath::withEnding(const QString& ending) const
{
    return FilePath(m_path.parent_path() / (m_path.stem() += ending.toStdString()));
}

FilePath FilePath::absolute() const
{
    // lexically_normal() would be wrong here, because ".." after a link to a folder does not lead back to the link's
    // parent.
    std::error_code error;
    std::filesystem::path whole;
    for (const std::filesystem::path& part : std::filesystem::absolute(m_path, error)) {
        if (!part.empty() && part != ".")
            whole /= part;
    }
    return error ? *this : FilePath(whole);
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
    std::error_code error;
    const std::filesystem::path real = std::filesystem::weakly_canonical(absolute().m_path, error);
    return error ? absolute() : FilePath(real);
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
