#pragma once

#include "window/document/note/note_document.h"

#include <QFrame>

namespace gridwright {

namespace Ui {
class NotePrompt;
}

/// Asks, inside the panel, for what Append and Replace a Line need. It stays, with its text, until the note has
/// changed.
class NotePrompt : public QFrame {
    Q_OBJECT

public:
    explicit NotePrompt(QWidget* parent = nullptr);
    ~NotePrompt() override;

    void setNote(NoteDocument& note);
    void askToAppend();
    /// Lines are counted from 1.
    void askToReplace(int line);

    bool holdsTypedText() const;
    void submit();

signals:
    void rowChosen(int row);
    /// The prompt is about to hide, so the focus must move elsewhere.
    void closing();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Mode { Append, Replace };
    void ask(Mode mode);
    void retranslate();
    void offerLine();

    void finish();

    std::unique_ptr<Ui::NotePrompt> m_ui;
    NoteDocument* m_note = nullptr;
    bool m_replaces = false;
    Note m_seen; ///< This is the note as it was when the user chose the line.
};

} // namespace gridwright
