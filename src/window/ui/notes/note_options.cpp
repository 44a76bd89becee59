#include "window/ui/notes/note_options.h"

#include "window/ui/file_dialogs.h"
#include "window/ui/notes/note_area.h"
#include "window/ui/notes/note_filing.h"
#include "window/ui/notes/note_prompt.h"
#include "window/ui/notes/note_view.h"
#include "window/ui/notes/text_tool_dialogs.h"

namespace gridwright {

NoteOptions::NoteOptions(NoteDocument& note, NoteFiling& filing, NotePrompt& prompt, NoteArea& area, QObject* parent)
    : QObject(parent), m_note(note), m_filing(filing), m_prompt(prompt), m_area(area)
{
    connect(&prompt, &NotePrompt::fileNamed, this, [this](const QString& name, Action action) {
        if (!name.trimmed().isEmpty())
            runOn(typedPath(name, m_filing.folder()), action);
    });
    connect(&prompt, &NotePrompt::browsingRequested, this, [this](Action action) {
        if (const FilePath path = chooseFileToOpen(&m_area, tr("Open Note"), m_filing.folder()); !path.isEmpty())
            runOn(path, action);
    });
    connect(&note, &NoteDocument::opened, this, &NoteOptions::runWaitingAction);
    connect(&note, &NoteDocument::saveFinished, this, &NoteOptions::runWaitingAction);
    connect(&note, &NoteDocument::readingFailed, this, [this] { m_waiting.reset(); });
}

void NoteOptions::run(Action action)
{
    // What was reported before would take the space that this action needs.
    m_filing.dismissSuccess();
    if (m_note.path().isEmpty()) {
        m_prompt.askForFile(action);
        return;
    }
    switch (action) {
    case Action::Read: m_filing.read(); break;
    case Action::StartOver:
        m_note.startOver();
        m_area.view().setFocus();
        break;
    case Action::Append: m_prompt.askToAppend(); break;
    case Action::ReplaceLine:
        m_prompt.askToReplace(std::clamp(m_note.note().lineCount(), 1, m_area.view().selectionStart().row + 1));
        break;
    }
}

bool NoteOptions::runOn(const FilePath& path, Action action)
{
    if (!m_filing.takeName(path))
        return false;
    m_waiting = {path.absolute(), action};
    return true;
}

void NoteOptions::runWaitingAction()
{
    const std::optional<Waiting> waiting = std::exchange(m_waiting, std::nullopt);
    if (!waiting || waiting->path != m_note.path())
        return;
    m_prompt.finish();
    run(waiting->action);
}

} // namespace gridwright
