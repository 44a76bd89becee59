#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

#include <filesystem>

namespace gridwright {

/// A path in the system's own bytes. A QString cannot hold a name that is not UTF-8, and Qt's file classes treat a name
/// with a leading colon as a resource. So pass paths around as FilePath, and use text() only for display. On Windows,
/// whose names are UTF-16, the bytes are UTF-8 and the separator is always '/'.
class FilePath {
public:
    FilePath() = default;
    FilePath(const QString& text) : FilePath(fromBytes(text.toUtf8())) {}
    FilePath(const char* bytes) : FilePath(fromBytes(bytes)) {}
    explicit FilePath(std::filesystem::path native) : m_path(std::move(native)) {}
    static FilePath fromBytes(const QByteArray& bytes);

    /// Pass this only to functions that take a std::filesystem::path. Its characters are not `char` on every system.
    const std::filesystem::path& native() const { return m_path; }
    QByteArray bytes() const;
    /// Returns the path for display. A part that is not UTF-8 is percent-encoded, as in M%FCller.txt, so that different
    /// names look different.
    QString text() const;

    bool isEmpty() const { return m_path.empty(); }
    /// Whether it is `-`, for standard input or output.
    bool isStream() const { return m_path == "-"; }

    // These work on the name alone, and do not access the disk.
    FilePath name() const { return FilePath(m_path.filename()); }
    FilePath folder() const { return m_path.has_parent_path() ? FilePath(m_path.parent_path()) : "."; }
    FilePath operator/(const FilePath& name) const;
    FilePath relativeTo(const FilePath& folder) const { return FilePath(m_path.lexically_relative(folder.m_path)); }
    /// Returns the extension in lower case, with its dot.
    QString extension() const { return FilePath(m_path.extension()).text().toLower(); }
    /// Returns the path with `ending` in place of its extension.
    FilePath withEnding(const QString& ending) const;
    FilePath absolute() const;

    // These access the disk, which may be slow.
    bool exists() const;
    bool isFile() const;
    bool isFolder() const;
    /// Returns the path with all symbolic links resolved, so that two paths to one file compare equal.
    FilePath resolved() const;
    /// Returns the contents of a folder, sorted by name.
    QList<FilePath> entries() const;

    bool operator==(const FilePath& other) const { return m_path == other.m_path; }

private:
    std::filesystem::path m_path;
};

} // namespace gridwright
