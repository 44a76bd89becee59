#pragma once

#include <QTemporaryDir>

namespace gridwright::test {

/// A test cannot fill a disk on Windows, nor make a symbolic link or a name that is not Unicode.
#ifdef Q_OS_WIN
inline constexpr bool isWindows = true;
#else
inline constexpr bool isWindows = false;
#endif

/// A folder of real files that goes with this object.
class Scratch : public QTemporaryDir {
public:
    /// Writes in place, as another program would, and gives the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
    /// A null array if there is no such file.
    QByteArray read(const QString& name) const;
    /// Copies the files under a folder of the source tree, such as "tests/release/1.0.0/files", to `into`.
    void copyFromSource(const QString& folder, const QString& into = ".") const;
    /// Gives a file a second name.
    void hardLink(const QString& name, const QString& otherName) const;
    /// Hidden ones too.
    QStringList names() const;
};

/// While it lives, no file grows past `bytes`: a write fails half way, as on a full disk. Not for Windows.
class FullDisk {
public:
    explicit FullDisk(quint64 bytes);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    quint64 m_before = 0;
};

} // namespace gridwright::test
