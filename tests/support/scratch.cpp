#include "support/scratch.h"

#include <QDirIterator>

#include <csignal>

namespace gridwright::test {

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
        const QString original = file.next();
        write(QDir(into).filePath(source.relativeFilePath(original)), read(original));
    }
}

QStringList Scratch::names() const
{
    return QDir(path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot, QDir::Name);
}

FullDisk::FullDisk(rlim_t bytes)
{
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &m_before);
    const rlimit limit{bytes, m_before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
}

FullDisk::~FullDisk()
{
    setrlimit(RLIMIT_FSIZE, &m_before);
}

} // namespace gridwright::test
