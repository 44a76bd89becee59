#include "files/staged_file.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QThread>
#include <QUuid>

#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#ifdef Q_OS_LINUX
#include <sys/xattr.h>
#endif

namespace gridwright {

namespace {

/// Makes "look whether it changed, then replace it" one step among Gridwright's own processes. It gives up waiting
/// after two seconds, since any program may hold such a lock for a reason of its own.
class FolderLock {
public:
    explicit FolderLock(const QString& folder)
        : m_descriptor(::open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC))
    {
        for (int tries = 0; tries < 1000 && ::flock(m_descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
             ++tries)
            QThread::msleep(2);
    }
    ~FolderLock()
    {
        if (m_descriptor >= 0)
            ::close(m_descriptor);
    }
    Q_DISABLE_COPY_MOVE(FolderLock)

private:
    int m_descriptor;
};

/// Whatever this user may not hand on, such as another user's ownership, stays as for a new file.
void copyAccess(const Replacement& replacement, int descriptor)
{
    const struct stat& old = *replacement.old;
    if (::fchown(descriptor, old.st_uid, old.st_gid) != 0)
        std::ignore = ::fchown(descriptor, static_cast<uid_t>(-1), old.st_gid);
    ::fchmod(descriptor, old.st_mode & 07777);
#ifdef Q_OS_LINUX
    constexpr const char* accessList = "system.posix_acl_access";
    std::array<char, 4096> list{};
    const auto length =
        ::getxattr(QFile::encodeName(replacement.target).constData(), accessList, list.data(), list.size());
    if (length > 0)
        ::fsetxattr(descriptor, accessList, list.data(), length, 0);
#endif
}

/// Keeps a file with several hard links one file. Its other names can only be updated by writing in place, so that
/// happens while the saved name holds a finished copy: whenever the process dies, that name is whole.
class SharedFile {
public:
    explicit SharedFile(const QString& target)
        : m_target(target),
          m_file(QFileInfo(target).path() + "/.gridwright-" + QUuid::createUuid().toString(QUuid::Id128))
    {
    }
    ~SharedFile() { m_file.remove(); }
    Q_DISABLE_COPY_MOVE(SharedFile)

    /// Takes a spare name for the file, and room for its new content. Returns 0 or the system's error number.
    int hold(qint64 size)
    {
        if (::link(QFile::encodeName(m_target).constData(), QFile::encodeName(m_file.fileName()).constData()) != 0 ||
            !m_file.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
            return errno;
#ifdef Q_OS_LINUX
        if (size > 0 && ::fallocate(m_file.handle(), FALLOC_FL_KEEP_SIZE, 0, size) != 0 && errno != EOPNOTSUPP)
            return errno;
#endif
        return 0;
    }

    /// Copies the saved file into the shared one, which then takes its name back.
    bool rejoin()
    {
        QFile saved(m_target);
        if (!saved.open(QIODevice::ReadOnly))
            return false;
        while (!saved.atEnd()) {
            const QByteArray piece = saved.read(qint64{1} << 20);
            if (piece.isEmpty() || m_file.write(piece) != piece.size())
                return false;
        }
        return m_file.resize(saved.size()) && ::fsync(m_file.handle()) == 0 &&
               std::rename(QFile::encodeName(m_file.fileName()).constData(), QFile::encodeName(m_target).constData()) ==
                   0;
    }

private:
    QString m_target;
    QFile m_file;
};

} // namespace

std::optional<FileError> pourInto(QFileDevice& file, const QString& path, const ByteSource& content)
{
    bool failed = false;
    const bool finished = content([&](QByteArrayView piece) {
        // A short write leaves no cause behind; the try after it does.
        while (!failed && !piece.isEmpty()) {
            const qint64 count = file.write(piece.data(), piece.size());
            failed = count <= 0;
            piece = piece.sliced(failed ? 0 : count);
        }
        return !failed;
    });
    if (failed || !file.flush()) {
        file.flush(); // Likewise.
        return FileError{FileError::Kind::WriteFailed, path, file.errorString()};
    }
    if (!finished)
        return FileError{FileError::Kind::Cancelled, path};
    return std::nullopt;
}

std::optional<FileError> replaceWithStagedFile(const Replacement& replacement, const ByteSource& content)
{
    const auto failure = [&](const QString& cause) {
        return FileError{FileError::Kind::WriteFailed, replacement.path, cause};
    };
    QSaveFile staged(replacement.target);
    if (!staged.open(QIODevice::WriteOnly))
        return failure(staged.errorString());
    // commit() reports neither a failed flush nor a failed sync, and would put a truncated file in place.
    if (std::optional<FileError> error = pourInto(staged, replacement.path, content))
        return error;
    if (replacement.old)
        copyAccess(replacement, staged.handle());
    if (::fsync(staged.handle()) != 0 && errno != EINVAL)
        return failure(qt_error_string(errno));

    std::optional<FolderLock> lock;
    if (replacement.expected) {
        lock.emplace(QFileInfo(replacement.target).path());
        if (FileStamp::of(replacement.target) != *replacement.expected)
            return FileError{FileError::Kind::Changed, replacement.path};
    }
    std::optional<SharedFile> shared;
    if (replacement.old && replacement.old->st_nlink > 1) {
        if (const int cause = shared.emplace(replacement.target).hold(staged.pos()))
            return failure(qt_error_string(cause));
    }
    if (!staged.commit())
        return failure(staged.errorString());
    if (shared && !shared->rejoin())
        return FileError{FileError::Kind::LinksBroken, replacement.path, qt_error_string(errno)};
    return std::nullopt;
}

} // namespace gridwright
