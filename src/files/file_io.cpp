#include "files/file_io.h"

#include "files/staged_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <cerrno>
#include <climits>
#include <cstdio>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace gridwright {

namespace {

constexpr qint64 readStep = qint64{4} << 20;
constexpr qint64 firstStreamBuffer = qint64{64} << 10;
constexpr int mostLinkHops = 40;

std::optional<struct stat> statusOf(const QString& path)
{
    struct stat status = {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return std::nullopt;
    return status;
}

/// On a large file, faulting in small pages takes longer than the reading itself.
void preferLargePages([[maybe_unused]] QByteArray& buffer)
{
#ifdef MADV_HUGEPAGE
    constexpr std::size_t largePage = std::size_t{2} << 20;
    void* start = buffer.data();
    auto length = static_cast<std::size_t>(buffer.size());
    if (std::align(largePage, largePage, start, length))
        ::madvise(start, length - length % largePage, MADV_HUGEPAGE);
#endif
}

/// `size` is what a regular file promises, or 0 for a stream. Either may turn out longer.
Expected<QByteArray, FileError> readToEnd(QFile& file, const QString& path, qint64 size, qint64 limit,
                                          const Control& control)
{
    QByteArray bytes(size > 0 ? size + 1 : std::min(firstStreamBuffer, limit + 1), Qt::Uninitialized);
    preferLargePages(bytes);
    qint64 filled = 0;
    while (filled <= limit) {
        if (!control.proceed(filled < size ? static_cast<double>(filled) / static_cast<double>(size) : 0))
            return FileError{FileError::Kind::Cancelled, path};
        if (filled == bytes.size())
            bytes.resize(std::min(2 * filled, limit + 1));
        const qint64 count = file.read(bytes.data() + filled, std::min(readStep, bytes.size() - filled));
        if (count < 0)
            return FileError{FileError::Kind::Unreadable, path, file.errorString()};
        if (count == 0) {
            bytes.truncate(filled);
            return bytes;
        }
        filled += count;
    }
    return FileError{FileError::Kind::TooLarge, path, {}, limit};
}

/// The descriptor of this process that a name such as /dev/fd/1 stands for.
std::optional<int> descriptorNamed(const QString& path)
{
    static const QRegularExpression pattern(QStringLiteral(R"(^/(?:dev|proc/self)/fd/(\d+)$)"));
    if (path == u"-")
        return STDOUT_FILENO;
    const QRegularExpressionMatch match = pattern.match(path);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

/// Where a chain of symbolic links ends, whether or not a file is there.
QString followLinks(QString path)
{
    for (int hop = 0; hop < mostLinkHops && !descriptorNamed(path); ++hop) {
        // Not QFileInfo::symLinkTarget(), which resolves ".." by its spelling and so misses a linked folder.
        std::array<char, PATH_MAX> target{};
        const auto length = ::readlink(QFile::encodeName(path).constData(), target.data(), target.size());
        if (length <= 0)
            break;
        const QString next = QFile::decodeName(QByteArray(target.data(), length));
        path = QDir::isAbsolutePath(next) ? next : QFileInfo(path).path() + u'/' + next;
    }
    return path;
}

std::optional<FileError> writeDirectly(const QString& path, std::optional<int> descriptor, const ByteSource& content)
{
    constexpr auto mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    QFile file(path);
    if (descriptor)
        std::fflush(nullptr);
    if (!(descriptor ? file.open(*descriptor, mode) : file.open(mode)))
        return FileError{FileError::Kind::WriteFailed, path, file.errorString()};
    return pourInto(file, path, content);
}

} // namespace

Expected<QByteArray, FileError> readFile(const QString& path, qint64 limit, const Control& control)
{
    constexpr auto mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    QFile file(path);
    if (!(path == u"-" ? file.open(STDIN_FILENO, mode) : file.open(mode))) {
        if (QFileInfo(path).isDir())
            return FileError{FileError::Kind::IsFolder, path};
        const bool isMissing = !statusOf(path) && (errno == ENOENT || errno == ENOTDIR);
        return FileError{isMissing ? FileError::Kind::Missing : FileError::Kind::Unreadable, path, file.errorString()};
    }
    const qint64 size = file.isSequential() ? 0 : file.size() - file.pos();
    if (size > limit)
        return FileError{FileError::Kind::TooLarge, path, {}, limit};
    return readToEnd(file, path, size, limit, control);
}

std::optional<FileError> writeFile(const QString& path, const ByteSource& content, std::optional<FileStamp> expected)
{
    const QString target = followLinks(path);
    if (const std::optional<int> descriptor = descriptorNamed(target))
        return writeDirectly(path, descriptor, content);

    const std::optional<struct stat> old = statusOf(target);
    if (const int cause = errno; !old && cause != ENOENT && cause != ENOTDIR)
        return FileError{FileError::Kind::WriteFailed, path, qt_error_string(cause)};
    if (!old && (path.isEmpty() || !QFileInfo(QFileInfo(target).path()).isDir()))
        return FileError{FileError::Kind::NoFolder, path, QFileInfo(target).path()};
    if (old && S_ISDIR(old->st_mode))
        return FileError{FileError::Kind::IsFolder, path};
    if (old && !S_ISREG(old->st_mode))
        return writeDirectly(path, std::nullopt, content);
    // The system would let root replace a file that nobody may write.
    if (old && ((old->st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || !QFileInfo(target).isWritable()))
        return FileError{FileError::Kind::ReadOnly, path};
    return replaceWithStagedFile({path, target, old, expected}, content);
}

std::optional<FileError> writeFile(const QString& path, QByteArrayView content, std::optional<FileStamp> expected)
{
    const ByteSource whole = [content](const ByteSink& sink) { return sink(content); };
    return writeFile(path, whole, expected);
}

FileStamp FileStamp::of(const QString& path)
{
    const std::optional<struct stat> status = statusOf(path);
    if (!status)
        return {};
    return {status->st_size, status->st_mtim.tv_sec * 1'000'000'000 + status->st_mtim.tv_nsec, status->st_ino};
}

} // namespace gridwright
