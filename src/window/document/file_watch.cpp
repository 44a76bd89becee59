#include "window/document/file_watch.h"

#include <QTimer>

namespace gridwright {

FileWatch::FileWatch(Document& document) : QObject(&document), m_document(document)
{
    // QFileSystemWatcher is not used, because it loses a file that is replaced, relinked or moved with its folder, and
    // does not notice writes from another machine.
    constexpr int pollIntervalMs = 500;
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this] {
        if (!m_poller.isRunning())
            poll();
    });
    timer->start(pollIntervalMs);

    connect(&document, &Document::edited, this, [this] { m_isUnsavedOnlyBecauseFileIsLost = false; });
    // The connection is queued, so that the question about the changed file replaces the failure's own message.
    const auto pollAfterSaving = [this](const QString& failure) {
        if (m_response == Response::Asked && m_handled && m_handled != m_document.stamp() && !failure.isEmpty()) {
            emit changedUnderEdits();
            return;
        }
        if (m_handled && m_handled->exists()) {
            m_handled.reset();
            m_isUnsavedOnlyBecauseFileIsLost = false;
        }
        poll();
    };
    connect(&document, &Document::saveFinished, this, pollAfterSaving, Qt::QueuedConnection);
}

void FileWatch::keepEdits()
{
    m_isUnsavedOnlyBecauseFileIsLost = false;
    m_document.acceptStamp(m_handled.value_or(m_document.stamp()));
    m_document.markUnsaved();
}

void FileWatch::poll()
{
    if (m_document.path().isEmpty() || !m_document.isSettled())
        return;
    const FilePath path = m_document.path();
    m_poller.start([path](const Control&) { return FileStamp::of(path); },
                   [this, path, known = m_document.stamp()](FileStamp now) {
                       if (m_document.path() == path && m_document.stamp() == known && m_document.isSettled())
                           compare(now);
                   });
}

void FileWatch::compare(FileStamp now)
{
    const bool wasMissing = std::exchange(m_wasMissing, !now.exists());
    if (now == m_document.stamp())
        m_handled.reset();
    // Some editors save by removing the file first, so it counts as removed only if two polls in a row miss it.
    if (now == m_document.stamp() || (!now.exists() && !wasMissing))
        return;

    const bool isNew = std::exchange(m_handled, now) != now;
    if (!now.exists()) {
        if (isNew) {
            markAsLost();
            emit fileRemoved();
        }
    } else if (isNew || (m_response == Response::Asked && !m_document.isModified())) {
        respondToChange();
    } else if (m_response == Response::Reloaded) {
        markAsLost();
        emit reloadFailed();
    }
}

void FileWatch::respondToChange()
{
    m_response = m_document.isModified() && !m_isUnsavedOnlyBecauseFileIsLost ? Response::Asked : Response::Reloaded;
    if (m_response == Response::Asked) {
        emit changedUnderEdits();
        return;
    }
    m_document.reload();
    emit reloading();
}

void FileWatch::markAsLost()
{
    m_response = Response::None;
    m_isUnsavedOnlyBecauseFileIsLost = m_isUnsavedOnlyBecauseFileIsLost || !m_document.isModified();
    m_document.markUnsaved();
}

} // namespace gridwright
