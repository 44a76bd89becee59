#pragma once

#include "window/document/note/note_document.h"
#include "window/ui/filing.h"

namespace gridwright {

class NotePrompt;

/// Adds to Filing what only notes need: encodings, the actions A to D, and text that is still in their prompt.
class NoteFiling : public Filing {
    Q_OBJECT

public:
    NoteFiling(NoteDocument& note, NotePrompt& prompt, Banner& banner, QWidget* parent);

    /// Returns the folder in which relative names and file dialogs start.
    FilePath folder() const;
    /// Returns false if the user chose to keep the note that is open.
    bool open(const FilePath& path, const QString& encodingName = {});
    /// Like open(), but saves the text of a note that has no file under that name, if no such file exists.
    bool takeName(const FilePath& path);
    void chooseFile();
    void startUntitled();
    bool saveAs() override;
    /// Runs action A, but first asks about unsaved changes.
    void read();
    void dismissSuccess() { banner().dismissSuccess(); }
    bool confirmClose() override;
    void say(Banner::Tone tone, const QString& text) override;

private:
    bool hasWorkToLose() const override;
    bool confirmPromptedText();
    void askEncoding(const FilePath& path);
    void reportReading(const FilePath& path, const NoteError& error);
    void reportRefusal(const NoteError& error);

    void reportAction(NoteDocument::Action action);

    NoteDocument& m_note;
    NotePrompt& m_prompt;
    bool m_bannerEndsWithEdit = false;
};

} // namespace gridwright
