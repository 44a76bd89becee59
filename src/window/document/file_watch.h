#pragma once

#include "window/document/document.h"
#include "window/document/work/worker.h"

namespace gridwright {

/// Notices when another program changes a document's file, and reloads a document that has no edits. It is a child of
/// the document.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(Document& document);

    /// Keeps the document instead of reloading it. The next save may replace the file, if that is still as it was when
    /// the user was asked.
    void keepEdits();

signals:
    /// The file has changed while the document has edits, so the user has to choose. This is emitted again after each
    /// save that fails for this reason.
    void changedUnderEdits();
    /// The file is gone, so the document is now marked unsaved.
    void fileRemoved();
    /// A reload has been started.
    void reloading();
    /// The reload failed. The document may be the last good copy, so it is now marked unsaved.
    void reloadFailed();

private:
    enum class Response { None, Reloaded, Asked };

    void poll();
    void compare(FileStamp now);
    void respondToChange();
    void markAsLost();

    Document& m_document;
    Response m_response = Response::None; ///< This was the response to the state in m_handled.
    std::optional<FileStamp> m_handled;   ///< This is the last state of the file that got a response.
    bool m_wasMissing = false;
    bool m_isUnsavedOnlyBecauseFileIsLost = false;
    Worker m_poller; ///< The file is polled on another thread, so that a slow disk cannot block the window.
};

} // namespace gridwright
