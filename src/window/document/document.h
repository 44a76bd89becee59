#pragma once

#include "io/files/companion_files.h"

#include <QObject>

namespace gridwright {

/// The state in which a document starts. Closing a modified document asks whether to save it.
enum class SaveState { Unmodified, Modified };

/// The base of an open grid, note or book. It has a file and unsaved changes, and saves on another thread.
class Document : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// The path is absolute. It is empty while the document has no file.
    FilePath path() const { return m_path; }
    /// Returns the file's name, or the name that was given to a document without a file.
    QString title() const;
    /// Returns the path with all links resolved. It is known once the file has been read or written.
    FilePath realPath() const { return m_realPath; }
    /// Whether the path is that of the file, as it was given or with its links resolved. This does not access the disk.
    bool hasFile(const FilePath& path) const;
    /// Returns the state of the file when this document last read or wrote it.
    FileStamp stamp() const { return m_stamp; }

    virtual bool isModified() const = 0;
    virtual bool isSaving() const = 0;
    /// Whether it has content, and nothing is under way that a reload would disturb.
    virtual bool isSettled() const = 0;
    /// Marks the document as modified, because its file no longer holds this content.
    virtual void markUnsaved() = 0;
    /// Starts writing to `path`, which becomes the document's file on success. saveFinished() follows, unless the user
    /// cancels. The save fails if it would replace what another program has written to the document's own file.
    virtual void saveTo(const FilePath& path) = 0;
    /// Starts reading the file again. Its content then replaces the document's.
    virtual void reload() = 0;

    void setUntitledName(const QString& name);
    /// Accepts this state of the file as known, because the user chose to keep the document instead of loading it.
    void acceptStamp(FileStamp stamp) { m_stamp = stamp; }

signals:
    /// The content has changed.
    void edited();
    /// The path, the title or isModified() may have changed.
    void stateChanged();
    /// `failure` is empty on success. Otherwise it is a message for the user.
    void saveFinished(const QString& failure);

protected:
    void setFile(const FilePath& path, FileStamp stamp, const FilePath& realPath = {});
    /// Returns the state that the file must still have when it is saved. For any file but the document's own, it
    /// returns nothing, because the user has agreed to replace that file.
    std::optional<FileStamp> stampToReplace(const FilePath& path) const;

private:
    FilePath m_path;
    FilePath m_realPath;
    QString m_untitledName;
    FileStamp m_stamp;
};

/// Writes a document's file, and is meant for a worker thread. `known` comes from Document::stampToReplace(). A file
/// that has been removed may be written again.
Expected<FileStamp, FileError> writeDocumentFile(const FilePath& path, const ByteSource& content,
                                                 std::optional<FileStamp> known,
                                                 const std::vector<CompanionFile>& companions = {});

} // namespace gridwright
