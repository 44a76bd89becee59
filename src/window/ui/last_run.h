#pragma once

#include "window/document/drafts/drafts.h"

#include <QVariantMap>

namespace gridwright {

class DocumentTabs;
class NotesPanel;

/// Carries the open files, and the edits that a crash left unsaved, from one run to the next.
class LastRun : public QObject {
    Q_OBJECT

public:
    LastRun(DocumentTabs& tabs, NotesPanel& notes);

    /// Opens the files, or else those of the last run. The drafts follow once they have been read.
    void resume(const QList<FilePath>& files);
    bool isResuming() const { return m_drafts.isRecovering(); }
    /// Stores the list of open files even if it has not changed, because another Gridwright process may have stored its
    /// own meanwhile.
    void storeFilesAgain();

signals:
    void noteRecovered();
    void remarked(const QString& text);

private:
    void showRecovered(Drafts::Recovery recovery);
    void warn(const QString& text);
    void storeFiles();

    DocumentTabs& m_tabs;
    NotesPanel& m_notes;
    Drafts m_drafts;
    QVariantMap m_storedFiles;
};

} // namespace gridwright
