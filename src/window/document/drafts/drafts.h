#pragma once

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
        /// Still opening. Each comes up unsaved, with its path or name, and is kept already.
        std::vector<std::unique_ptr<GridDocument>> grids;
        bool hasNote = false;
        QStringList problems; ///< Sentences about the drafts that did not come back.
    };

    /// In the user's data folder, at a pace that leaves two of the promised three seconds for the writing.
    explicit Drafts(QObject* parent = nullptr);
    /// `pace` is how long an edit waits at most before its draft is started.
    Drafts(FilePath folder, std::chrono::milliseconds delay, QObject* parent = nullptr);

    FilePath folder() const { return m_folder; }
    std::chrono::milliseconds delay() const { return m_delay; }

    /// From now on the document has a draft while it has unsaved changes. The draft goes with the document, so only a
    /// crash leaves one behind. Keeping a document twice does nothing.
    void keep(GridDocument& document);
    void keep(NoteDocument& document);

    /// Starts taking over the drafts that no running program owns, and then calls `done`. The oldest note goes into
    /// `note`, which is kept from now on; any other waits for the next start.
    void recover(NoteDocument& note, std::function<void(Recovery)> done);
    bool isRecovering() const { return m_reader.isRunning(); }

signals:
    /// A draft could not be written. It comes once for a document until a draft of it succeeds.
    void failed(const QString& sentence);

private:
    struct Found;
    Recovery takeOver(const std::vector<Found>& found, NoteDocument& note);

    FilePath m_folder;
    std::chrono::milliseconds m_delay;
    Worker m_reader;
};

} // namespace gridwright
