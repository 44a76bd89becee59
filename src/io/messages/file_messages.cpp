#include "io/messages/file_messages.h"

#include <QCoreApplication>
#include <QDir>

namespace gridwright {

namespace {

class FileMessages {
    Q_DECLARE_TR_FUNCTIONS(FileMessages)

public:
    static QString describe(const FileError& error, Audience audience);

private:
    static QString sizeText(qint64 bytes);
    static QString nameOf(const FileError& error);
};

QString FileMessages::sizeText(qint64 bytes)
{
    if (bytes >= (1 << 30) && bytes % (1 << 30) == 0)
        return tr("%1 GiB").arg(bytes >> 30);
    if (bytes >= (1 << 20) && bytes % (1 << 20) == 0)
        return tr("%1 MiB").arg(bytes >> 20);
    return tr("%1 bytes").arg(bytes);
}

QString FileMessages::nameOf(const FileError& error)
{
    if (!error.path.isStream())
        return error.path.text();
    return error.kind == FileError::Kind::WriteFailed ? QStringLiteral("standard output")
                                                      : QStringLiteral("standard input");
}

QString FileMessages::describe(const FileError& error, Audience audience)
{
    const QString name = nameOf(error);
    const bool inWindow = audience == Audience::Window;
    switch (error.kind) {
    case FileError::Kind::Cancelled: return tr("%1: cancelled.").arg(name);
    case FileError::Kind::Missing: return tr("%1: there is no such file. Check the name and the folder.").arg(name);
    case FileError::Kind::IsFolder: return tr("%1: this is a folder. Name a file instead.").arg(name);
    case FileError::Kind::TooLarge:
        return tr("%1: the file is larger than the limit of %2. Split it into smaller files.")
            .arg(name, sizeText(error.limit));
    case FileError::Kind::Unreadable:
        return tr("%1: cannot be read (%2). Check the file and its permissions.").arg(name, error.cause);
    case FileError::Kind::NoFolder:
        return tr("%1: the folder %2 does not exist. Create it, or save somewhere else.")
            .arg(name, QDir::toNativeSeparators(error.cause));
    case FileError::Kind::ReadOnly:
        return inWindow
                   ? tr("%1: the file is read-only and was left as it is. Use Save As to keep your work.").arg(name)
                   : QStringLiteral("%1: the file is read-only and was left as it is. Allow writing with "
                                    "chmod u+w, or name another file.")
                         .arg(name);
    case FileError::Kind::WriteFailed:
        return error.path.isStream()
                   ? QStringLiteral("%1: cannot be written (%2). Send it somewhere else.").arg(name, error.cause)
                   : tr("%1: cannot be written (%2), and was left as it is. Try again, or save somewhere else.")
                         .arg(name, error.cause);
    case FileError::Kind::Changed:
        return tr("%1: another program changed the file meanwhile, so nothing was written. Look at it and try again.")
            .arg(name);
    case FileError::Kind::LinksBroken:
        return tr("%1: saved, but its other hard links could not be updated (%2). Link them to it again.")
            .arg(name, error.cause);
    }
    return name;
}

} // namespace

QString describe(const FileError& error, Audience audience)
{
    return FileMessages::describe(error, audience);
}

} // namespace gridwright
