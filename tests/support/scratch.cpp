#include "support/scratch.h"

#include <QDirIterator>

#include <csignal>
#include <filesystem>
#ifndef Q_OS_WIN
#include <sys/resource.h>
#endif

namespace gridwright::test {

namespace {

/// Returns the limit that applied before.
quint64 limitFileSizes([[maybe_unused]] quint64 bytes)
{
#ifdef Q_OS_WIN
    qFatal("Windows has no limit on the size of files.");
#else
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit before = {};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit limit{bytes, before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
    return before.rlim_cur;
#endif
}

} // namespace

QString Scratch::write(const QString& name, const QByteArray& bytes) const
{
    QFile file(QDir(path()).filePath(name));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

QByteArray Scratch::read(const QString& name) const
{
    QFile file(QDir(path()).filePath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void Scratch::copyFromSource(const QString& folder, const QString& into) const
{
    const QDir source(GRIDWRIGHT_SOURCE_DIR "/" + folder);
    for (QDirIterator file(source.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        // Under Wine the source folder has no drive, and read() would give it that of the scratch folder.
        QFile original(file.next());
        if (!original.open(QIODevice::ReadOnly))
            qFatal("Cannot read %s", qPrintable(original.fileName()));
        write(into + original.fileName().sliced(source.path().size()), original.readAll());
    }
}

void Scratch::hardLink(const QString& name, const QString& otherName) const
{
    std::filesystem::create_hard_link(filePath(name).toStdU16String(), filePath(otherName).toStdU16String());
}

QStringList Scratch::names() const
{
    return QDir(path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot, QDir::Name);
}

FullDisk::FullDisk(quint64 bytes) : m_before(limitFileSizes(bytes)) {}

FullDisk::~FullDisk()
{
    limitFileSizes(m_before);
}

} // namespace gridwright::test
