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

    /// The user's choice against Document::reload(): the next save may replace the file as it was when they were asked.
    void keepEdits();

signals:
    /// The user has to choose. It comes again after each save that fails for this reason.
    void changedUnderEdits();
    /// The file is gone, so the document is now marked unsaved.
    void fileRemoved();
    /// A reload has been started.
    void reloading();
    /// The reload failed, so the document, which may be the last good copy, is now marked unsaved.
    void reloadFailed();

private:
    enum class Response { None, Reloaded, Asked };

    void poll();
    void compare(FileStamp now);
    void respondToChange();
    void markAsLost();

    Document& m_document;
    Response m_response = Response::None; ///< To the state in m_handled.
    std::optional<FileStamp> m_handled;   ///< The state of the file that was last acted on.
    bool m_wasMissing = false;
    bool m_isUnsavedOnlyBecauseFileIsLost = false;
    Worker m_poller; ///< A stalled disk must not stall the window.
};

} // namespace gridwright
