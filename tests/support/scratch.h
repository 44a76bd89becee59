#pragma once

#include <QTemporaryDir>

#include <sys/resource.h>

namespace gridwright::test {

/// A folder of real files that goes with this object.
class Scratch : public QTemporaryDir {
public:
    /// Writes in place, as another program would, and gives the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
    /// A null array if there is no such file.
    QByteArray read(const QString& name) const;
    /// Copies the files under a folder of the source tree, such as "tests/release/1.0.0/files", to `into`.
    void copyFromSource(const QString& folder, const QString& into = ".") const;
    /// Hidden ones too.
    QStringList names() const;
};

/// While it lives, no file grows past `bytes`: a write fails half way, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_before = {};
};

} // namespace gridwright::test
