#include "io/files/file_io.h"

#include "io/files/staged_file.h"

#include <QRegularExpression>

#include <cstdio>

namespace gridwright {

namespace {

constexpr qint64 readStep = qint64{4} << 20;
constexpr qint64 firstStreamBuffer = qint64{64} << 10;
constexpr int mostLinkHops = 40;

bool meansMissing(std::error_code error)
{
    return error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory;
}

/// `size` is the size that a regular file reports, or 0 for a stream. In both cases there may be more to read.
Expected<QByteArray, FileError> readToEnd(const os::File& file, const FilePath& path, qint64 size, qint64 limit,
                                          const Control& control)
{
    QByteArray bytes(size > 0 ? size + 1 : std::min(firstStreamBuffer, limit + 1), Qt::Uninitialized);
    os::preferHugePages(bytes.data(), bytes.size());
    qint64 filled = 0;
    while (filled <= limit) {
        if (!control.proceed(filled < size ? static_cast<double>(filled) / static_cast<double>(size) : 0))
            return FileError{FileError::Kind::Cancelled, path};
        if (filled == bytes.size()) {
            // resize() is not used, because it does not notice when memory runs out.
            QByteArray larger(std::min(2 * filled, limit + 1), Qt::Uninitialized);
            std::copy_n(bytes.constData(), filled, larger.data());
            bytes = std::move(larger);
        }
        const auto room = static_cast<std::size_t>(std::min(readStep, bytes.size() - filled));
        const auto count = file.read({bytes.data() + filled, room});
        if (!count)
            return FileError::of(FileError::Kind::Unreadable, path, count.error());
        if (*count == 0) {
            bytes.truncate(filled);
            return bytes;
        }
        filled += static_cast<qint64>(*count);
    }
    return FileError{FileError::Kind::TooLarge, path, {}, limit};
}

/// Returns the descriptor of this process that a name such as /dev/fd/1 refers to, if any.
std::optional<int> descriptorNamed(const FilePath& path)
{
    static const QRegularExpression pattern(QStringLiteral(R"(^/(?:dev|proc/self)/fd/(\d+)$)"));
    if (path.isStream())
        return static_cast<int>(os::Stream::Output);
    const QRegularExpressionMatch match = pattern.match(path.text());
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

/// Returns the path at the end of a chain of symbolic links, whether or not a file exists there.
FilePath followLinks(FilePath path)
{
    for (int hop = 0; hop < mostLinkHops && !descriptorNamed(path); ++hop) {
        const std::optional<os::Path> next = os::linkTarget(path.native());
        if (!next)
            break;
        path = path.folder() / FilePath(*next);
    }
    return path;
}

Expected<FileStamp, FileError> writeDirectly(const FilePath& path, std::optional<int> descriptor,
                                             const ByteSource& content)
{
    if (descriptor)
        std::fflush(nullptr);
    const auto file =
        descriptor ? os::File::inherited(*descriptor) : os::File::open(path.native(), os::File::Mode::Write);
    if (!file)
        return FileError::of(FileError::Kind::WriteFailed, path, file.error());
    if (std::optional<FileError> error = writeContent(*file, path, content))
        return std::move(*error);
    const auto status = file->status();
    return status ? FileStamp::of(*status) : FileStamp();
}

/// Returns how to replace the file, or nothing if it is not a regular file and must be written directly.
Expected<std::optional<Replacement>, FileError> replacementOf(const FileToWrite& file)
{
    const FilePath& path = file.path;
    const FilePath target = followLinks(path);
    std::optional<Replacement> replacement;
    if (descriptorNamed(target))
        return replacement;

    const auto old = os::statusOf(target.native());
    if (!old && !meansMissing(old.error()))
        return FileError::of(FileError::Kind::WriteFailed, path, old.error());
    if (!old && (path.isEmpty() || !target.folder().isFolder()))
        return FileError{FileError::Kind::NoFolder, path, target.folder().text()};
    if (old && old->kind == os::Status::Kind::Folder)
        return FileError{FileError::Kind::IsFolder, path};
    if (old && old->kind == os::Status::Kind::Other)
        return replacement;
    if (old && (old->isWriteProtected || !os::mayWrite(target.native())))
        return FileError{FileError::Kind::ReadOnly, path};
    replacement = {path, target, old ? std::optional(*old) : std::nullopt, file.expected, file.content};
    return replacement;
}

} // namespace

FileError FileError::of(Kind kind, const FilePath& path, std::error_code cause)
{
#ifdef Q_OS_WIN
    // Qt takes every number for one of Windows' own, but the C++ library also reports values of errno.
    if (cause.category() == std::generic_category())
        return {kind, path, QString::fromStdString(cause.message())};
#endif
    return {kind, path, qt_error_string(cause.value())};
}

Expected<QByteArray, FileError> readFile(const FilePath& path, qint64 limit, const Control& control)
{
    using Kind = FileError::Kind;
    const auto file = path.isStream() ? os::File::inherited(static_cast<int>(os::Stream::Input))
                                      : os::File::open(path.native(), os::File::Mode::Read);
    const auto status = file ? file->status() : file.error();
    if (!status)
        return FileError::of(meansMissing(status.error()) ? Kind::Missing : Kind::Unreadable, path, status.error());
    if (status->kind == os::Status::Kind::Folder)
        return FileError{Kind::IsFolder, path};
    const qint64 size = status->kind == os::Status::Kind::File ? status->size - file->position() : 0;
    if (size > limit)
        return FileError{Kind::TooLarge, path, {}, limit};
    return readToEnd(*file, path, size, limit, control);
}

Expected<FileStamp, FileError> writeTogether(const std::vector<FileToWrite>& files)
{
    std::vector<Replacement> replacements;
    std::vector<const FileToWrite*> streams;
    for (const FileToWrite& file : files) {
        auto replacement = replacementOf(file);
        if (!replacement)
            return replacement.error();
        if (*replacement)
            replacements.push_back(std::move(**replacement));
        else
            streams.push_back(&file);
    }
    Expected<FileStamp, FileError> stamp = replacements.empty() ? FileStamp() : replaceWithStagedFiles(replacements);
    for (const FileToWrite* stream : streams) {
        if (stamp)
            stamp = writeDirectly(stream->path, descriptorNamed(followLinks(stream->path)), stream->content);
    }
    return stamp;
}

Expected<FileStamp, FileError> writeAndStamp(const FilePath& path, const ByteSource& content,
                                             std::optional<FileStamp> expected)
{
    // The content may hold a whole grid, so it is not copied.
    return writeTogether({{path, [&content](const ByteSink& sink) { return content(sink); }, expected}});
}

std::optional<FileError> writeFile(const FilePath& path, const ByteSource& content, std::optional<FileStamp> expected)
{
    const auto written = writeAndStamp(path, content, expected);
    return written ? std::nullopt : std::optional(written.error());
}

std::optional<FileError> writeFile(const FilePath& path, QByteArrayView content, std::optional<FileStamp> expected)
{
    const ByteSource whole = [content](const ByteSink& sink) { return sink(content); };
    return writeFile(path, whole, expected);
}

FileStamp FileStamp::of(const FilePath& path)
{
    const auto status = os::statusOf(path.native());
    return status ? of(*status) : FileStamp();
}

} // namespace gridwright
