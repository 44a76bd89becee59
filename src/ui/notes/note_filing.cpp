#include "ui/notes/note_filing.h"

#include "messages/note_messages.h"

#include <QDir>
#include <QEventLoop>
#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>

namespace gridwright {

NoteFiling::NoteFiling(NoteDocument& note, Banner& banner, QWidget* parent)
    : QObject(parent), m_note(note), m_banner(banner), m_window(parent), m_watch(new FileWatch(note))
{
    connect(&note, &NoteDocument::opened, this, [this] {
        m_banner.dismiss();
        if (!m_note.path().isEmpty() && !m_note.stamp().exists() && !m_note.isModified())
            say(Banner::Tone::Information, tr("%1 is a new note. Type its text, then save it.").arg(m_note.title()));
        m_bannerEndsWithEdit = true;
    });
    connect(&note, &NoteDocument::edited, this, [this] {
        if (std::exchange(m_bannerEndsWithEdit, false))
            m_banner.dismiss();
    });
    connect(&note, &NoteDocument::readingFailed, this, &NoteFiling::reportReading);
    connect(&note, &NoteDocument::refused, this, &NoteFiling::reportRefusal);
    connect(&note, &NoteDocument::saveFinished, this, &NoteFiling::reportSaving);
    connect(&note, &NoteDocument::actionDone, this, &NoteFiling::reportAction);
    connect(m_watch, &FileWatch::changedUnderEdits, this, &NoteFiling::offerChoice);
    connect(m_watch, &FileWatch::reloading, &m_banner, &Banner::dismiss);
    connect(m_watch, &FileWatch::vanished, this, [this] {
        say(Banner::Tone::Warning, tr("%1 is gone from the disk. Save to write it again.").arg(m_note.title()));
    });
}

QString NoteFiling::folder() const
{
    return m_note.path().isEmpty() ? QDir::currentPath() : QFileInfo(m_note.path()).path();
}

void NoteFiling::say(Banner::Tone tone, const QString& text)
{
    m_bannerEndsWithEdit = false;
    m_banner.say(tone, text);
    emit attentionNeeded();
}

bool NoteFiling::open(const QString& path, const QString& encodingName)
{
    if (!confirmClose())
        return false;
    m_note.open(QFileInfo(path).absoluteFilePath(), encodingName);
    return true;
}

void NoteFiling::chooseFile()
{
    if (const QString path = QFileDialog::getOpenFileName(m_window, tr("Open Note"), folder()); !path.isEmpty())
        open(path);
}

void NoteFiling::startUntitled()
{
    if (confirmClose())
        m_note.start({}, {}, {}, false);
}

bool NoteFiling::save()
{
    if (m_note.path().isEmpty())
        return saveAs();
    m_note.saveTo(m_note.path());
    return true;
}

bool NoteFiling::saveAs()
{
    const QString offered = m_note.path().isEmpty() ? QDir(folder()).filePath("notes.txt") : m_note.path();
    const QString path = QFileDialog::getSaveFileName(m_window, tr("Save Note As"), offered);
    if (!path.isEmpty())
        m_note.saveTo(path);
    return !path.isEmpty();
}

void NoteFiling::read()
{
    if (!m_note.isModified())
        return m_note.read();
    say(Banner::Tone::Warning, tr("Reading %1 replaces your unsaved changes.").arg(m_note.title()));
    m_banner.addButton(tr("Read Anyway"), [this] { m_note.read(); });
}

void NoteFiling::waitForSaving()
{
    QEventLoop loop;
    connect(&m_note, &NoteDocument::saveFinished, &loop, &QEventLoop::quit);
    while (m_note.isSaving())
        loop.exec(QEventLoop::ExcludeUserInputEvents);
}

bool NoteFiling::confirmClose()
{
    waitForSaving();
    if (!m_note.isModified() || (m_note.path().isEmpty() && m_note.note().bytes().isEmpty()))
        return true;
    emit attentionNeeded();
    QMessageBox question(QMessageBox::Question, tr("Unsaved Note"), tr("Save the changes to %1?").arg(m_note.title()),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    if (answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    if (save())
        waitForSaving();
    return !m_note.isModified();
}

void NoteFiling::askEncoding(const QString& path)
{
    const QStringList usual{"windows-1252", "ISO-8859-15", "windows-1250", "windows-1251", "IBM437",   "macintosh",
                            "GB18030",      "Big5",        "Shift_JIS",    "EUC-KR",       "UTF-16LE", "UTF-16BE"};
    bool isChosen = false;
    const QString name = QInputDialog::getItem(m_window, tr("Encoding"), tr("Choose or type the file's encoding:"),
                                               usual, 0, true, &isChosen);
    if (isChosen)
        open(path, name);
}

void NoteFiling::reportReading(const QString& path, const NoteError& error)
{
    say(Banner::Tone::Error, describe(error, QFileInfo(path).fileName(), Audience::Window));
    if (error.needsEncoding())
        m_banner.addButton(tr("Name the Encoding…"), [this, path] { askEncoding(path); });
}

void NoteFiling::reportRefusal(const NoteError& error)
{
    say(Banner::Tone::Error, describe(error, m_note.title(), Audience::Window));
    if (error.kind == NoteError::Kind::CannotEncode)
        m_banner.addButton(tr("Convert to UTF-8"), [this] { m_note.convertToUtf8(); });
}

void NoteFiling::reportSaving(const QString& failure)
{
    if (failure.isEmpty())
        return m_banner.dismiss();
    say(Banner::Tone::Error, failure);
    m_banner.addButton(tr("Save As…"), [this] { saveAs(); });
}

void NoteFiling::reportAction(NoteDocument::Action action)
{
    const QString name = m_note.title();
    switch (action) {
    case NoteDocument::Action::Read: return say(Banner::Tone::Success, tr("Read %1.").arg(name));
    case NoteDocument::Action::Append: return say(Banner::Tone::Success, tr("Appended to %1.").arg(name));
    case NoteDocument::Action::StartOver: say(Banner::Tone::Information, tr("%1 is empty now.").arg(name)); break;
    case NoteDocument::Action::ReplaceLine: say(Banner::Tone::Success, tr("Replaced the line in %1.").arg(name)); break;
    }
    // Undo would take back something else once the user has typed on.
    if (!m_note.isModified())
        m_banner.addButton(tr("Undo"), [this] { m_note.undo(); });
    m_bannerEndsWithEdit = true;
}

void NoteFiling::offerChoice()
{
    say(Banner::Tone::Warning,
        tr("Another program changed %1, and you have unsaved changes to it.").arg(m_note.title()));
    m_banner.addButton(tr("Reload"), [this] { m_note.reload(); });
    m_banner.addButton(tr("Keep Mine"), [this] { m_watch->keepEdits(); });
}

} // namespace gridwright
