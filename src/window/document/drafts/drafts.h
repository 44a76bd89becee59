#pragma once

#include "window/document/book/book_document.h"
#include "window/document/grid/grid_document.h"
#include "window/document/note/note_document.h"

#include <QStringList>

#include <chrono>

namespace gridwright {

/// Keeps unsaved edits on disk, apart from the user's files, and brings back those of a run that crashed.
class Drafts : public QObject {
    Q_OBJECT

public:
    struct Recovery {
        /// These are still opening. Each has its old path or name, counts as modified, and already has a draft.
        std::vector<std::unique_ptr<GridDocument>> grids;
        std::vector<std::unique_ptr<BookDocument>> books;
        bool hasNote = false;
        QStringList problems; ///< These sentences explain which drafts could not be restored.
    };

    /// Keeps the drafts in the user's data folder. An edit must be on disk within three seconds, so it waits for one
    /// second at most, which leaves two for the writing.
    explicit Drafts(QObject* parent = nullptr);
    /// `delay` is the longest time between an edit and the start of writing its draft.
    Drafts(FilePath folder, std::chrono::milliseconds delay, QObject* parent = nullptr);

    FilePath folder() const { return m_folder; }
    std::chrono::milliseconds delay() const { return m_delay; }

    /// From now on, the document has a draft whenever it has unsaved changes. The draft is removed with the document,
    /// so only a crash leaves one behind. A second call for the same document does nothing.
    void keep(GridDocument& document);
    void keep(NoteDocument& document);
    void keep(BookDocument& document);

    /// Starts restoring the drafts that no running program owns, and then calls `done`. The oldest draft of a note goes
    /// into `note`, for which keep() is called. Any other note waits for the next start.
    void recover(NoteDocument& note, std::function<void(Recovery)> done);
    bool isRecovering() const { return m_reader.isRunning(); }

signals:
    /// A draft could not be written. This is emitted only once for a document, until a draft of it succeeds again.
    void failed(const QString& sentence);

private:
    struct Found;
    Recovery takeOver(const std::vector<Found>& found, NoteDocument& note);

    FilePath m_folder;
    std::chrono::milliseconds m_delay;
    Worker m_reader;
};

} // namespace gridwright
