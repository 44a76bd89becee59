#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

#include <filesystem>

namespace gridwright {

/// A file's name as the system has it. Its bytes need not be UTF-8, which a QString cannot say, and Qt's file classes
/// take a leading colon for a resource: so hand on a FilePath, and use text() only for people to read.
class FilePath {
public:
    FilePath() = default;
    FilePath(const QString& text) : m_path(text.toStdString()) {}
    FilePath(const char* bytes) : m_path(bytes) {}
    explicit FilePath(std::filesystem::path native) : m_path(std::move(native)) {}
    static FilePath fromBytes(const QByteArray& bytes) { return FilePath(std::filesystem::path(bytes.toStdString())); }

    const std::filesystem::path& native() const { return m_path; }
    QByteArray bytes() const { return QByteArray::fromStdString(m_path.string()); }
    /// A part that is not UTF-8 is spelled as in a URL, such as M%FCller.txt, so that two names stay apart.
    QString text() const;

    bool isEmpty() const { return m_path.empty(); }
    /// Whether it is `-`, for standard input or output.
    bool isStream() const { return m_path == "-"; }

    // These only spell.
    FilePath name() const { return FilePath(m_path.filename()); }
    FilePath folder() const { return m_path.has_parent_path() ? FilePath(m_path.parent_path()) : "."; }
    FilePath operator/(const FilePath& name) const { return FilePath(m_path / name.m_path); }
    FilePath relativeTo(const FilePath& folder) const { return FilePath(m_path.lexically_relative(folder.m_path)); }
    /// In lower case, with its dot.
    QString extension() const { return FilePath(m_path.extension()).text().toLower(); }
    /// With `ending` in place of the extension.
    FilePath withEnding(const QString& ending) const;
    FilePath absolute() const;

    // These ask the disk, which may be slow to answer.
    bool exists() const;
    bool isFile() const;
    bool isFolder() const;
    /// With every link followed, so that two names of one file compare equal.
    FilePath resolved() const;
    /// What a folder holds, in order of name.
    QList<FilePath> entries() const;

    bool operator==(const FilePath& other) const { return m_path == other.m_path; }

private:
    std::filesystem::path m_path;
};

} // namespace gridwright
