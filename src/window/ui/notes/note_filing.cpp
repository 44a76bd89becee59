#include "window/ui/notes/note_filing.h"

#include "io/messages/note_messages.h"
#include "window/ui/file_dialogs.h"
#include "window/ui/notes/note_prompt.h"
#include "window/ui/recent_files.h"

#include <QInputDialog>

namespace gridwright {

NoteFiling::NoteFiling(NoteDocument& note, NotePrompt& prompt, Banner& banner, QWidget* parent)
    : Filing(note, banner, parent), m_note(note), m_prompt(prompt)
{
    connect(&note, &NoteDocument::opened, this, [this] {
        Filing::banner().dismiss();
        if (!m_note.path().isEmpty() && !m_note.stamp().exists() && !m_note.isModified())
            say(Banner::Tone::Information, tr("%1 is a new note. Type its text, then save it.").arg(m_note.title()));
        m_bannerEndsWithEdit = true;
    });
    connect(&note, &NoteDocument::edited, this, [this] {
        if (m_bannerEndsWithEdit) {
            m_bannerEndsWithEdit = false;
            Filing::banner().dismiss();
        }
    });
    connect(&note, &NoteDocument::readingFailed, this, &NoteFiling::reportReading);
    connect(&note, &NoteDocument::refused, this, &NoteFiling::reportRefusal);
    connect(&note, &NoteDocument::replacedAll, this,
            [this](qint64 matches) { say(Banner::Tone::Success, tr("Matches replaced: %L1").arg(matches)); });
    const auto remember = [this] {
        if (m_note.stamp().exists())
            RecentFiles::notes().add(m_note.path());
    };
    connect(&note, &NoteDocument::opened, this, remember);
    connect(&note, &NoteDocument::saveFinished, this, remember);
    connect(&note, &NoteDocument::actionDone, this, &NoteFiling::reportAction);
}

FilePath NoteFiling::folder() const
{
    return m_note.path().folder().absolute();
}

void NoteFiling::say(Banner::Tone tone, const QString& text)
{
    m_bannerEndsWithEdit = false;
    Filing::say(tone, text);
    emit attentionNeeded();
}

bool NoteFiling::open(const FilePath& path, const QString& encodingName)
{
    if (!confirmClose())
        return false;
    m_note.open(path.absolute(), encodingName);
    return true;
}

bool NoteFiling::takeName(const FilePath& path)
{
    if (!m_note.path().isEmpty() || !m_note.isModified() || path.exists())
        return open(path);
    m_note.saveTo(path.absolute());
    return true;
}

void NoteFiling::chooseFile()
{
    if (const FilePath path = chooseFileToOpen(window(), tr("Open Note"), folder()); !path.isEmpty())
        open(path);
}

void NoteFiling::startUntitled()
{
    if (confirmClose())
        m_note.start({}, {}, {}, SaveState::Unmodified);
}

bool NoteFiling::saveAs()
{
    const FilePath path = chooseFileToSave(
        window(), {tr("Save Note As"), m_note.path().isEmpty() ? folder() / "notes.txt" : m_note.path()});
    if (!path.isEmpty())
        m_note.saveTo(path);
    return !path.isEmpty();
}

void NoteFiling::read()
{
    if (!m_note.stamp().exists() && !m_note.path().exists()) {
        say(Banner::Tone::Information,
            tr("%1 does not exist yet, so there is nothing to read. Type its text, then save it.").arg(m_note.title()));
        m_bannerEndsWithEdit = true;
        return;
    }
    if (!m_note.isModified()) {
        m_note.read();
        return;
    }
    say(Banner::Tone::Warning, tr("Reading %1 replaces your unsaved changes.").arg(m_note.title()));
    banner().addButton(tr("Read Anyway"), [this] { m_note.read(); });
}

bool NoteFiling::hasWorkToLose() const
{
    return m_note.isModified() && !(m_note.path().isEmpty() && m_note.note().bytes().isEmpty());
}

bool NoteFiling::confirmPromptedText()
{
    const auto isBusy = [this] { return !m_note.isSettled(); };
    if (m_prompt.holdsTypedText())
        waitWhile(isBusy);
    if (!m_prompt.holdsTypedText())
        return true;
    const QMessageBox::StandardButton answer =
        askToKeep(tr("The text that you typed is not in %1 yet. Save it there?").arg(m_note.title()));
    if (answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    m_prompt.submit();
    waitWhile(isBusy);
    return !m_prompt.holdsTypedText();
}

bool NoteFiling::confirmClose()
{
    return confirmPromptedText() && Filing::confirmClose();
}

void NoteFiling::askEncoding(const FilePath& path)
{
    const QStringList usual{"windows-1252", "ISO-8859-15", "windows-1250", "windows-1251", "IBM437",   "macintosh",
                            "GB18030",      "Big5",        "Shift_JIS",    "EUC-KR",       "UTF-16LE", "UTF-16BE"};
    constexpr bool isEditable = true;
    bool isChosen = false;
    const QString name = QInputDialog::getItem(window(), tr("Encoding"), tr("Choose or type the file's encoding:"),
                                               usual, 0, isEditable, &isChosen);
    if (isChosen)
        open(path, name);
}

void NoteFiling::reportReading(const FilePath& path, const NoteError& error)
{
    say(Banner::Tone::Error, describe(error, path.name().text(), Audience::Window));
    if (error.needsEncoding())
        banner().addButton(tr("Name the Encoding…"), [this, path] { askEncoding(path); });
}

void NoteFiling::reportRefusal(const NoteError& error)
{
    say(Banner::Tone::Error, describe(error, m_note.title(), Audience::Window));
    if (error.kind == NoteError::Kind::CannotEncode)
        banner().addButton(tr("Convert to UTF-8"), [this] { m_note.convertToUtf8(); });
}

void NoteFiling::reportAction(NoteDocument::Action action)
{
    const QString name = m_note.title();
    switch (action) {
    case NoteDocument::Action::Read: say(Banner::Tone::Success, tr("Read %1.").arg(name)); return;
    case NoteDocument::Action::Append: say(Banner::Tone::Success, tr("Appended to %1.").arg(name)); return;
    case NoteDocument::Action::StartOver: say(Banner::Tone::Information, tr("%1 is empty now.").arg(name)); break;
    case NoteDocument::Action::ReplaceLine: say(Banner::Tone::Success, tr("Replaced the line in %1.").arg(name)); break;
    }
    // Once the user has typed more, Undo would undo that typing instead of the action.
    if (!m_note.isModified())
        banner().addButton(tr("Undo"), [this] { m_note.undo(); });
    m_bannerEndsWithEdit = true;
}

} // namespace gridwright
