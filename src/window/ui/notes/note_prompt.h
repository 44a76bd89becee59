#pragma once

#include "window/document/note/note_document.h"

#include <QFrame>

namespace gridwright {

namespace Ui {
class NotePrompt;
}

/// Asks, inside the panel, for what the actions A to D need: a file, a line or a text. It stays, with its text, until
/// the note has changed.
class NotePrompt : public QFrame {
    Q_OBJECT

public:
    explicit NotePrompt(QWidget* parent = nullptr);
    ~NotePrompt() override;

    void setNote(NoteDocument& note);
    /// Asks for the name of the file on which that action should work. fileNamed() or browsingRequested() follows.
    void askForFile(NoteDocument::Action action);
    void askToAppend();
    /// Lines are counted from 1.
    void askToReplace(int line);

    bool holdsTypedText() const;
    void submit();
    void finish();

signals:
    void fileNamed(const QString& name, gridwright::NoteDocument::Action action);
    void browsingRequested(gridwright::NoteDocument::Action action);
    void rowChosen(int row);
    /// The prompt is about to hide, so the focus must move elsewhere.
    void closing();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Mode { File, Append, Replace };
    void ask(Mode mode);
    void retranslate();
    void offerLine();

    std::unique_ptr<Ui::NotePrompt> m_ui;
    NoteDocument* m_note = nullptr;
    Mode m_mode = Mode::Append;
    NoteDocument::Action m_action = NoteDocument::Action::Read; ///< This is the action that needs a file.
    Note m_seen; ///< This is the note as it was when the user chose the line.
};

} // namespace gridwright
