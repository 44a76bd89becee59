#pragma once

#include "document/file_watch.h"
#include "document/note/note_document.h"
#include "ui/banner.h"

namespace gridwright {

/// The talk with the user about a note's file: questions in dialogs, and outcomes with their ways out in a banner.
class NoteFiling : public QObject {
    Q_OBJECT

public:
    NoteFiling(NoteDocument& note, Banner& banner, QWidget* parent);

    /// Where relative names and file dialogs start.
    QString folder() const;
    /// False if the user chose to stay with the note that is open.
    bool open(const QString& path, const QString& encodingName = {});
    void chooseFile();
    void startUntitled();
    /// Both return false if no saving was started.
    bool save();
    bool saveAs();
    /// Action A, which first asks about unsaved changes.
    void read();
    bool confirmClose();

    void say(Banner::Tone tone, const QString& text);

signals:
    void attentionNeeded();

private:
    void waitForSaving();
    void askEncoding(const QString& path);
    void reportReading(const QString& path, const NoteError& error);
    void reportRefusal(const NoteError& error);
    void reportSaving(const QString& failure);
    void reportAction(NoteDocument::Action action);
    void offerChoice();

    NoteDocument& m_note;
    Banner& m_banner;
    QWidget* m_window;
    FileWatch* m_watch;
    bool m_bannerEndsWithEdit = false;
};

} // namespace gridwright
