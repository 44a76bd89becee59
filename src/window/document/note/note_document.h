#pragma once

#include "io/notes/note_file.h"
#include "window/document/document.h"
#include "window/document/note/note_history.h"
#include "window/document/work/worker.h"

namespace gridwright {

/// The open note: its file, its bytes, and every change to them. Reading and writing happen on another thread.
class NoteDocument : public Document {
    Q_OBJECT

public:
    /// The notes panel offers these as the actions A to D.
    enum class Action { Read, StartOver, Append, ReplaceLine };

    explicit NoteDocument(QObject* parent = nullptr);

    const Note& note() const { return m_history.note(); }

    /// Starts reading. A file that does not exist gives an empty note of that name. If reading fails, the current note
    /// stays.
    void open(const FilePath& path, const QString& encodingName = {});
    /// Like open(), but does nothing unless the file exists.
    void reopen(const FilePath& path, const QString& encodingName);
    /// Starts from a note that was not read from `path`, which may be empty. `stamp` is the file as last known.
    void start(const FilePath& path, FileStamp stamp, const Note& note, SaveState saveState);
    /// Reloading is an undo step, so the edits that it replaces are not lost.
    void reload() override;

    /// Replaces a range of text. Consecutive keystrokes make one undo step. Returns false if it has emitted refused().
    bool replace(TextPlace from, TextPlace to, const QString& text);
    /// Replaces every match as one undo step, in a worker. It ends with replacedAll() or refused().
    void replaceAll(const QString& text, const QString& replacement);
    void convertToUtf8();

    // Each action starts from the current content of the file, unless the note has unsaved edits. All but read() then
    // save, and so does undoing them. Each ends with actionDone() or refused(), or with the failure of its reading or
    // saving.
    void read();
    void startOver();
    void append(const QString& text);
    /// `seen` is the note from which the user chose the line.
    void replaceLine(const Note& seen, qint64 line, const QString& text);

    bool canUndo() const { return m_history.canUndo(); }
    bool canRedo() const { return m_history.canRedo(); }
    void undo();
    void redo();

    bool isModified() const override { return m_savedVersion != m_history.version(); }
    bool isSaving() const override { return m_saver.isRunning(); }
    bool isSettled() const override { return !m_reader.isRunning() && !m_replacer.isRunning() && !isSaving(); }
    void saveTo(const FilePath& path) override;
    void markUnsaved() override;

signals:
    /// Another note has taken this one's place.
    void opened();
    void readingFailed(const FilePath& path, const gridwright::NoteError& error);
    /// Emitted before edited().
    void changed(const gridwright::NoteHistory::Effect& effect);
    /// A change could not be made.
    void refused(const gridwright::NoteError& error);
    void replacedAll(qint64 matches);
    void actionDone(gridwright::NoteDocument::Action action);

private:
    void startReading(const FilePath& path, const QString& encodingName, std::function<void(NoteFile)> then);
    void reloadThen(std::function<void()> then);
    void runAction(Action action, std::function<std::optional<NoteError>()> change);
    std::optional<NoteError> applyChange(const NoteChange& change);
    void announceChange(const NoteHistory::Effect& effect, bool maySave = true);
    void undoOrRedo(NoteHistory::Effect (NoteHistory::*step)());
    void finishSaving(const QString& failure);

    NoteHistory m_history;
    std::optional<std::uint64_t> m_savedVersion = 0;
    /// This save was requested during another. An empty path means the note's own file.
    std::optional<FilePath> m_nextSave;
    std::optional<Action> m_unsavedAction; ///< This action is complete once the saving has finished.
    Worker m_reader;
    Worker m_replacer;
    Worker m_saver;
};

} // namespace gridwright
