#include "document/file_watch.h"

#include <QTimer>

namespace gridwright {

FileWatch::FileWatch(Document& document) : QObject(&document), m_document(document)
{
    // Not QFileSystemWatcher, which loses a file that is replaced, relinked or moved with its folder, and hears nothing
    // of another machine's writes.
    constexpr int lookEveryMs = 500;
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &FileWatch::look);
    timer->start(lookEveryMs);

    connect(&document, &Document::edited, this, [this] { m_isUnsavedOnlyByLoss = false; });
    // Queued, so that the choice takes the place of the failure's own message.
    const auto lookAfterSaving = [this] {
        if (m_handled && m_handled->exists())
            m_handled.reset();
        look();
    };
    connect(&document, &Document::saveFinished, this, lookAfterSaving, Qt::QueuedConnection);
}

void FileWatch::keepEdits()
{
    m_document.acceptStamp(FileStamp::of(m_document.path()));
    m_document.markUnsaved();
}

void FileWatch::look()
{
    if (m_document.path().isEmpty() || !m_document.isSettled())
        return;
    const FileStamp now = FileStamp::of(m_document.path());
    const bool wasMissing = std::exchange(m_wasMissing, !now.exists());
    if (now == m_document.stamp())
        m_handled.reset();
    // Some editors save by removing the file first, so one look does not prove it gone.
    if (now == m_document.stamp() || now == m_handled || (!now.exists() && !wasMissing))
        return;

    m_handled = now;
    if (!now.exists()) {
        m_isUnsavedOnlyByLoss = !m_document.isModified();
        m_document.markUnsaved();
        emit vanished();
    } else if (m_document.isModified() && !m_isUnsavedOnlyByLoss) {
        emit changedUnderEdits();
    } else {
        m_document.reload();
        emit reloading();
    }
}

} // namespace gridwright
