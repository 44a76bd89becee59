#include "window/document/note/note_document.h"

#include "io/messages/file_messages.h"
#include "io/notes/note_search.h"

#include <cerrno>

namespace gridwright {

NoteDocument::NoteDocument(QObject* parent) : Document(parent)
{
    connect(&m_saver, &Worker::outOfMemory, this, [this] {
        finishSaving(describe({FileError::Kind::WriteFailed, path(), qt_error_string(ENOMEM)}, Audience::Window));
    });
    for (const Worker* worker : {&m_reader, &m_replacer}) {
        connect(worker, &Worker::outOfMemory, this, [this] {
            emit refused(NoteError::of({FileError::Kind::Unreadable, path(), qt_error_string(ENOMEM)}));
        });
    }
}

void NoteDocument::startReading(const FilePath& path, const QString& encodingName, std::function<void(NoteFile)> then)
{
    m_reader.start(
        [path, encodingName](const Control& control) { return readOrStartNote(path, encodingName, control); },
        [this, path, then = std::move(then), version = m_history.version()](Expected<NoteFile, NoteError> file) {
            if (!file)
                emit readingFailed(path, file.error());
            else if (version != m_history.version())
                emit readingFailed(path, {.kind = NoteError::Kind::EditedMeanwhile});
            else
                then(std::move(*file));
        });
}

void NoteDocument::open(const FilePath& path, const QString& encodingName)
{
    startReading(path, encodingName,
                 [this, path](const NoteFile& file) { start(path, file.stamp, file.note, SaveState::Unmodified); });
}

void NoteDocument::reopen(const FilePath& path, const QString& encodingName)
{
    m_reader.start([path](const Control&) { return path.isFile(); },
                   [=, this](bool exists) {
                       if (exists && !isModified())
                           open(path, encodingName);
                   });
}

void NoteDocument::start(const FilePath& path, FileStamp stamp, const Note& note, SaveState saveState)
{
    m_reader.cancel();
    m_replacer.cancel();
    m_saver.cancel();
    m_nextSave.reset();
    m_unsavedAction.reset();
    discardInBackground(std::exchange(m_history, NoteHistory(note)));
    const bool unsaved = saveState == SaveState::Modified;
    m_savedVersion = unsaved ? std::nullopt : std::optional(m_history.version());
    setFile(path, stamp);
    emit opened();
    if (unsaved)
        emit edited();
}

void NoteDocument::reload()
{
    reloadThen([] {});
}

void NoteDocument::reloadThen(std::function<void()> then)
{
    startReading(path(), note().encodingName(), [this, then = std::move(then)](NoteFile file) {
        if (!file.stamp.exists()) {
            emit readingFailed(path(), NoteError::of({FileError::Kind::Missing, path()}));
            return;
        }
        std::optional<NoteHistory::Effect> effect;
        if (file.note.encoding() != note().encoding())
            effect = m_history.exchange(std::move(file.note), NoteHistory::Cause::Reloading);
        else if (file.note.bytes() != note().bytes())
            effect = m_history.apply(note().spliceTo(file.note), NoteHistory::Cause::Reloading);
        m_history.endTyping();
        m_savedVersion = m_history.version();
        setFile(path(), file.stamp);
        if (effect)
            announceChange(*effect);
        then();
    });
}

bool NoteDocument::replace(TextPlace from, TextPlace to, const QString& text)
{
    const auto splice = note().replacing(from, to, text);
    if (!splice) {
        emit refused(splice.error());
        return false;
    }
    if (splice->removed == splice->inserted)
        return true;
    const bool isKeystroke = text.size() <= 2 && !text.contains(u'\n') && from.row == to.row;
    announceChange(m_history.apply(*splice, isKeystroke ? NoteHistory::Cause::Typing : NoteHistory::Cause::Editing));
    return true;
}

void NoteDocument::replaceAll(const QString& text, const QString& replacement)
{
    m_replacer.start(
        [note = note(), text, replacement](const Control& control) {
            return replacingAll(note, text, replacement, control);
        },
        [this, text, replacement, version = m_history.version()](const Expected<NoteReplacement, NoteError>& all) {
            if (version != m_history.version()) {
                replaceAll(text, replacement);
                return;
            }
            if (!all) {
                emit refused(all.error());
                return;
            }
            if (all->splice.removed != all->splice.inserted)
                announceChange(m_history.apply(all->splice, NoteHistory::Cause::Editing));
            emit replacedAll(all->matches);
        });
}

void NoteDocument::convertToUtf8()
{
    const auto converted = note().inUtf8();
    if (converted)
        announceChange(m_history.exchange(*converted, NoteHistory::Cause::Editing));
    else
        emit refused(converted.error());
}

void NoteDocument::read()
{
    reloadThen([this] { emit actionDone(Action::Read); });
}

void NoteDocument::startOver()
{
    runAction(Action::StartOver, [this] {
        announceChange(m_history.exchange(note().emptied(), NoteHistory::Cause::Action));
        return std::nullopt;
    });
}

void NoteDocument::append(const QString& text)
{
    runAction(Action::Append, [this, change = appendChange(text)] { return applyChange(change); });
}

void NoteDocument::replaceLine(const Note& seen, qint64 line, const QString& text)
{
    runAction(Action::ReplaceLine,
              [this, change = replaceLineChange(seen, line, text)] { return applyChange(change); });
}

std::optional<NoteError> NoteDocument::applyChange(const NoteChange& change)
{
    const auto splice = change(note());
    if (!splice)
        return splice.error();
    announceChange(m_history.apply(*splice, NoteHistory::Cause::Action));
    return std::nullopt;
}

void NoteDocument::runAction(Action action, std::function<std::optional<NoteError>()> change)
{
    const auto changeAndSave = [this, action, change = std::move(change)] {
        m_unsavedAction = action;
        if (const std::optional<NoteError> error = change()) {
            m_unsavedAction.reset();
            emit refused(*error);
        } else if (path().isEmpty()) {
            m_unsavedAction.reset();
            emit actionDone(action);
        }
    };
    if (path().isEmpty() || isModified() || isSaving()) {
        changeAndSave();
        return;
    }
    m_reader.start([path = path()](const Control&) { return FileStamp::of(path); },
                   [this, changeAndSave](FileStamp now) {
                       if (now.exists() && now != stamp() && !isModified())
                           reloadThen(changeAndSave);
                       else
                           changeAndSave();
                   });
}

void NoteDocument::undo()
{
    if (canUndo())
        undoOrRedo(&NoteHistory::undo);
}

void NoteDocument::redo()
{
    if (canRedo())
        undoOrRedo(&NoteHistory::redo);
}

void NoteDocument::undoOrRedo(NoteHistory::Effect (NoteHistory::*step)())
{
    // The file is saved only if it matches the note. Otherwise saving would change more in it than this one step, and
    // might overwrite another program's change.
    const bool fileIsInStep = !isModified() || isSaving();
    announceChange((m_history.*step)(), fileIsInStep);
}

void NoteDocument::announceChange(const NoteHistory::Effect& effect, bool maySave)
{
    emit changed(effect);
    emit edited();
    emit stateChanged();
    if (maySave && effect.cause == NoteHistory::Cause::Action && !path().isEmpty())
        saveTo(path());
}

void NoteDocument::markUnsaved()
{
    m_savedVersion.reset();
    emit stateChanged();
}

void NoteDocument::saveTo(const FilePath& path)
{
    if (isSaving()) {
        m_nextSave = path == this->path() ? FilePath() : path;
        return;
    }
    m_reader.cancel();
    m_history.endTyping();
    m_saver.start(
        [path, bytes = note().bytes(),
         expected = stampToReplace(path)](const Control&) -> Expected<FileStamp, QString> {
            const auto stamp = writeDocumentFile(
                path, [&](const ByteSink& sink) { return sink(bytes); }, expected);
            if (!stamp)
                return describe(stamp.error(), Audience::Window);
            return *stamp;
        },
        [this, path, version = m_history.version()](const Expected<FileStamp, QString>& written) {
            if (written) {
                m_savedVersion = version;
                setFile(path, *written);
            }
            finishSaving(written ? QString() : written.error());
        });
}

void NoteDocument::finishSaving(const QString& failure)
{
    const std::optional<FilePath> next = std::exchange(m_nextSave, std::nullopt);
    if (next)
        saveTo(next->isEmpty() ? path() : *next);
    std::optional<Action> action;
    if (!isSaving())
        action = std::exchange(m_unsavedAction, std::nullopt);
    emit saveFinished(failure);
    if (action && failure.isEmpty())
        emit actionDone(*action);
}

} // namespace gridwright
