#include "window/ui/filing.h"

#include <QCoreApplication>
#include <QPushButton>

namespace gridwright {

Filing::Filing(Document& document, Banner& banner, QWidget* parent)
    : QObject(parent), m_document(document), m_banner(banner), m_window(parent), m_watch(new FileWatch(document))
{
    connect(&document, &Document::saveFinished, this, &Filing::reportSaving);
    connect(m_watch, &FileWatch::changedUnderEdits, this, &Filing::offerFileOrEdits);
    connect(m_watch, &FileWatch::reloading, this, [this] {
        m_banner.dismiss();
        emit remarked(tr("%1 changed on disk, and is read again.").arg(m_document.title()));
    });
    connect(m_watch, &FileWatch::reloadFailed, this, [this] {
        const QString change = tr("%1 changed on disk, and could not be read again.").arg(m_document.title());
        say(Banner::Tone::Warning, (change + u'\n' + m_banner.text()).trimmed());
        m_banner.addButton(tr("Keep This Copy"), [this] { m_watch->keepEdits(); });
    });
    connect(m_watch, &FileWatch::fileRemoved, this, [this] {
        say(Banner::Tone::Warning, tr("%1 is no longer on disk. Save it to keep it.").arg(m_document.title()));
    });
}

void Filing::say(Banner::Tone tone, const QString& text)
{
    m_banner.say(tone, text);
}

bool Filing::save()
{
    if (!canSaveInPlace())
        return saveAs();
    m_document.saveTo(m_document.path());
    return true;
}

void Filing::waitWhile(const std::function<bool()>& isBusy)
{
    while (isBusy())
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
}

QMessageBox::StandardButton Filing::askToKeep(const QString& question)
{
    emit attentionNeeded();
    QMessageBox box(QMessageBox::Warning, tr("Unsaved Changes"), question,
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

bool Filing::confirmClose()
{
    const auto isSaving = [this] { return m_document.isSaving(); };
    waitWhile(isSaving);
    if (!hasWorkToLose())
        return true;
    const QMessageBox::StandardButton answer = askToKeep(tr("Save the changes to %1?").arg(m_document.title()));
    if (answer != QMessageBox::Save || !save())
        return answer == QMessageBox::Discard;
    waitWhile(isSaving);
    return !m_document.isModified();
}

void Filing::reportSaving(const QString& failure)
{
    if (failure.isEmpty()) {
        m_banner.dismiss();
        emit remarked(tr("Saved %1").arg(m_document.title()));
        return;
    }
    say(Banner::Tone::Error, failure);
    m_banner.addButton(tr("Save As…"), [this] { saveAs(); });
}

void Filing::offerFileOrEdits()
{
    say(Banner::Tone::Warning,
        tr("Another program has changed %1, and it has edits here too.").arg(m_document.title()));
    m_banner.addButton(tr("Keep My Edits"), [this] { m_watch->keepEdits(); });
    m_banner.addButton(tr("Load the File"), [this] { m_document.reload(); });
}

} // namespace gridwright
