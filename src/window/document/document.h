#pragma once

#include "io/files/file_io.h"

#include <QObject>

namespace gridwright {

/// The state in which a document starts. Closing a modified document asks whether to save it.
enum class SaveState { Unmodified, Modified };

/// What an open grid and an open note have in common: a file, unsaved changes, and saving off the window's thread.
class Document : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Absolute; empty while the document has no file.
    FilePath path() const { return m_path; }
    /// The file's name, or the name given to a document without one.
    QString title() const;
    /// The same with every link followed, once the file has been read or written.
    FilePath realPath() const { return m_realPath; }
    /// The file as it was when this document last read or wrote it.
    FileStamp stamp() const { return m_stamp; }

    virtual bool isModified() const = 0;
    virtual bool isSaving() const = 0;
    /// Whether it has content, and nothing is under way that a reload would disturb.
    virtual bool isSettled() const = 0;
    /// Makes closing ask, since the file no longer holds what is here.
    virtual void markUnsaved() = 0;
    /// Starts writing to `path`, which becomes the document's file on success. saveFinished() follows, unless the
    /// user calls the save off. It fails rather than replace what another program has written to the document's own
    /// file.
    virtual void saveTo(const FilePath& path) = 0;
    /// Starts reading the file again, in place of what is here.
    virtual void reload() = 0;

    void setUntitledName(const QString& name);
    /// Takes the file's present state as known: the user chose to keep this document over it.
    void acceptStamp(FileStamp stamp) { m_stamp = stamp; }

signals:
    /// The content has changed.
    void edited();
    /// The path, the title or isModified() may have changed.
    void stateChanged();
    /// `failure` is empty on success, and else the cause in the user's words.
    void saveFinished(const QString& failure);

protected:
    void setFile(const FilePath& path, FileStamp stamp, const FilePath& realPath = {});
    /// What a save to `path` may find there. Nothing for another file, which the user has agreed to replace.
    std::optional<FileStamp> stampToReplace(const FilePath& path) const;

private:
    FilePath m_path;
    FilePath m_realPath;
    QString m_untitledName;
    FileStamp m_stamp;
};

/// For a worker: writes a document's file. `known` is from Document::stampToReplace(); a file that is gone may be
/// written again.
Expected<FileStamp, FileError> writeDocumentFile(const FilePath& path, const ByteSource& content,
                                                 std::optional<FileStamp> known);

} // namespace gridwright
