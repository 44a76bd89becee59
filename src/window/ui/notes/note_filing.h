#pragma once

#include "window/document/note/note_document.h"
#include "window/ui/filing.h"

namespace gridwright {

class NotePrompt;

/// What a note adds to the talk about a file: encodings, the actions A to D, and text that waits in their prompt.
class NoteFiling : public Filing {
    Q_OBJECT

public:
    NoteFiling(NoteDocument& note, NotePrompt& prompt, Banner& banner, QWidget* parent);

    /// Where relative names and file dialogs start.
    FilePath folder() const;
    /// False if the user chose to stay with the note that is open.
    bool open(const FilePath& path, const QString& encodingName = {});
    void chooseFile();
    void startUntitled();
    bool saveAs() override;
    /// Action A, which first asks about unsaved changes.
    void read();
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
