#include "window/ui/last_run.h"

#include "window/document/settings.h"
#include "window/ui/book/book_tab.h"
#include "window/ui/document_tabs.h"
#include "window/ui/notes/notes_panel.h"

namespace gridwright {

LastRun::LastRun(DocumentTabs& tabs, NotesPanel& notes) : m_tabs(tabs), m_notes(notes)
{
    connect(&tabs, &DocumentTabs::added, this, [this](GridPage& page) { m_drafts.keep(page.document()); });
    connect(&tabs, &DocumentTabs::bookAdded, this, [this](BookTab& tab) { m_drafts.keep(tab.document()); });
    connect(&m_drafts, &Drafts::failed, this, &LastRun::warn);
}

void LastRun::resume(const QList<FilePath>& files)
{
    const Settings settings;
    if (files.isEmpty()) {
        for (const FilePath& path : settings.paths("files/open"))
            m_tabs.reopen(path);
    }
    if (GridPage* page = m_tabs.pageOf(settings.paths("files/current").value(0)))
        m_tabs.setCurrentWidget(page);
    if (BookTab* book = m_tabs.bookOf(settings.paths("files/current").value(0)))
        m_tabs.setCurrentWidget(book);
    for (const FilePath& path : files)
        m_tabs.openDocument(path);
    if (m_tabs.count() == 0)
        m_tabs.openWelcomeExample();

    m_notes.document().reopen(settings.paths("files/note").value(0), settings.value("files/noteEncoding").toString());
    m_drafts.recover(m_notes.document(), [this, showsFiles = !files.isEmpty()](Drafts::Recovery recovery) {
        const QPointer<QWidget> asked = showsFiles ? m_tabs.currentWidget() : nullptr;
        showRecovered(std::move(recovery));
        if (asked)
            m_tabs.setCurrentWidget(asked);
    });

    // Storing waits for the disk, so it is left out as long as the same files are open as before.
    m_storedFiles = {{"files/open", Settings::valueOf(settings.paths("files/open"))},
                     {"files/current", Settings::valueOf({settings.paths("files/current").value(0)})},
                     {"files/note", Settings::valueOf({settings.paths("files/note").value(0)})},
                     {"files/noteEncoding", settings.value("files/noteEncoding").toString()}};
    // The list is stored at every change, and not only at closing, so that the files are opened again after a crash.
    connect(&m_tabs, &DocumentTabs::changed, this, &LastRun::storeFiles);
    connect(&m_notes, &NotesPanel::stateChanged, this, &LastRun::storeFiles);
}

void LastRun::showRecovered(Drafts::Recovery recovery)
{
    const QString recoveredText = tr("Gridwright did not close properly. Your unsaved edits are back.");
    for (std::unique_ptr<GridDocument>& grid : recovery.grids) {
        const QPointer<GridPage> asOnFile = m_tabs.pageOf(grid->path());
        m_tabs.add(std::move(grid)).sayOnceOpen(Banner::Tone::Information, recoveredText);
        // A second draft of one file keeps a tab of its own.
        if (asOnFile && !asOnFile->document().isModified() && !asOnFile->document().isFromDraft())
            m_tabs.discard(*asOnFile);
    }
    for (std::unique_ptr<BookDocument>& book : recovery.books) {
        const QPointer<BookTab> asOnFile = m_tabs.bookOf(book->path());
        m_tabs.addBook(std::move(book)).banner().say(Banner::Tone::Information, recoveredText);
        if (asOnFile && !asOnFile->document().isModified())
            m_tabs.discard(*asOnFile);
    }
    if (recovery.hasNote) {
        emit noteRecovered();
        emit remarked(recoveredText);
    }
    if (!recovery.problems.isEmpty())
        warn(recovery.problems.join(u'\n'));
}

void LastRun::warn(const QString& text)
{
    if (GridPage* page = m_tabs.current())
        page->sayOnceOpen(Banner::Tone::Warning, text);
    else if (BookTab* book = m_tabs.currentBook())
        book->banner().say(Banner::Tone::Warning, text);
    else
        emit remarked(text);
}

void LastRun::storeFilesAgain()
{
    m_storedFiles.clear();
    storeFiles();
}

void LastRun::storeFiles()
{
    QList<FilePath> paths;
    for (int index = 0; index < m_tabs.count(); ++index) {
        const Document* const document = DocumentTabs::documentOf(m_tabs.widget(index));
        const bool hasFailed =
            m_tabs.page(index) && m_tabs.page(index)->document().status() == GridDocument::Status::Failed;
        if (document && !document->path().isEmpty() && !hasFailed)
            paths << document->path();
    }
    const Document* const current = DocumentTabs::documentOf(m_tabs.currentWidget());
    const NoteDocument& note = m_notes.document();
    QVariantMap files{{"files/open", Settings::valueOf(paths)},
                      {"files/current", Settings::valueOf({current ? current->path() : FilePath()})}};
    if (note.isSettled())
        files.insert(
            {{"files/note", Settings::valueOf({note.path()})}, {"files/noteEncoding", note.note().encodingName()}});
    QVariantMap changed = m_storedFiles;
    changed.insert(files);
    if (changed == m_storedFiles)
        return;
    m_storedFiles = changed;
    Settings settings;
    for (auto entry = files.begin(); entry != files.end(); ++entry)
        settings.store(entry.key(), entry.value());
}

} // namespace gridwright
