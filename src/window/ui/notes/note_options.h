#pragma once

#include "window/document/note/note_document.h"

namespace gridwright {

class NoteArea;
class NoteFiling;
class NotePrompt;

/// Runs the actions A to D. If the note has no file, it asks for one first, and goes on once that is open.
class NoteOptions : public QObject {
    Q_OBJECT

public:
    using Action = NoteDocument::Action;

    NoteOptions(NoteDocument& note, NoteFiling& filing, NotePrompt& prompt, NoteArea& area, QObject* parent);

    /// Runs the action on the note's own file.
    void run(Action action);
    /// Makes that file the note, and then runs the action. Returns false if the user chose to keep the present note.
    bool runOn(const FilePath& path, Action action);

private:
    struct Waiting {
        FilePath path;
        Action action;
    };

    void runWaitingAction();

    NoteDocument& m_note;
    NoteFiling& m_filing;
    NotePrompt& m_prompt;
    NoteArea& m_area;
    std::optional<Waiting> m_waiting; ///< This action waits until its file has been opened or saved.
};

} // namespace gridwright
