#pragma once

#include "window/document/document.h"
#include "window/document/grid/change_queue.h"
#include "window/document/grid/grid_files.h"

namespace gridwright {

/// An open grid: its file, its board, and every change to it. Nothing here blocks.
class GridDocument : public Document {
    Q_OBJECT

public:
    enum class Status { Opening, Ready, Failed };

    // Both may run on another thread, so they capture values only.
    using Opener = std::function<Expected<OpenedGrid, QString>(const Control&)>;
    using EditMaker = std::function<Edit(const Board&, const Control&)>;

    explicit GridDocument(QObject* parent = nullptr);
    ~GridDocument() override;

    /// Starts reading. An empty `format` lets the content decide.
    void openFile(const FilePath& path, const QString& format = {});
    /// Starts from a grid that is not read from the document's file. `unsaved` makes closing it ask.
    void open(Opener opener, SaveState saveState);
    /// Starts from a draft of the file at `path`, or of an untitled grid. The opener gives OpenedGrid::draft.
    void restore(const FilePath& path, Opener opener);
    bool isFromDraft() const { return m_isFromDraft; }
    /// An undo step, so that edits which it replaces are not lost.
    void reload() override;

    Status status() const { return m_status; }
    bool isReady() const { return m_status == Status::Ready; }
    /// Why the status is Failed.
    QString failure() const { return m_failure; }

    /// Whether there was a file to read, after openFile().
    bool foundFile() const { return *m_foundFile; }

    /// Without cells until the document is ready.
    const Board& board() const { return m_changes.state().board(); }
    const Rules& rules() const { return m_changes.state().rules(); }
    Puzzle puzzle() const { return m_changes.state().puzzle(); }
    /// As it would be saved for other grids: with the format only if that was chosen.
    Setup setup() const;
    /// Rises with every change of the board or the rules.
    std::uint64_t revision() const { return m_revision; }
    const Source& source() const { return m_changes.state().source(); }
    const Overview& overview() const { return m_changes.state().overview(); }
    /// The grid as it was last opened or saved, with that reading's or writing's warnings.
    const OpenedGrid& onFile() const { return m_onFile; }
    /// Why the last reading is not sure, unless the user has settled that since.
    std::optional<FormatIssue> doubt() const;
    /// Whether the legend and the ends are still those that the last reading gave.
    bool hasMeaningAsRead() const;

    /// One undo step, or part of the open gesture's. `effort` is roughly the number of cells that making and applying
    /// the edit works on; a large one sends it to a worker, and later edits wait their turn.
    void edit(EditMaker make, std::int64_t effort);
    /// The same for a change that may touch every cell.
    void transform(std::function<Board(const Board&, const Control&)> change);
    /// One undo step for a change of the legend or the rules. The file stays as it is, and its setup is remembered.
    void changeSetup(std::function<void(Puzzle&)> change, std::int64_t effort);
    /// The same for reading the cells again under a setup, or the grid's text if the setup names another format.
    void applySetup(const Setup& setup);
    /// Reads the grid's text again, as the content suggests where the setup names no format.
    void reinterpret(const Setup& setup);
    /// Reads the grid's picture again. What was drawn or placed on it stays.
    void adjustPicture(const PictureSetup& picture);
    /// Reads it in that way, under the same rules, and remembers the choice for the file.
    void chooseReading(const Proposal& reading);
    /// The setup under which chooseReading() reads.
    Setup setupFor(const Proposal& reading) const;

    void beginGesture();
    /// Takes back what the open gesture did so far, and leaves it open.
    void rewindGesture();
    void endGesture();
    /// As if the last gesture had not been made.
    void retractGesture();
    bool isInGesture() const { return m_inGesture; }

    bool canUndo() const { return m_changes.state().canUndo() || m_inGesture; }
    bool canRedo() const { return m_changes.state().canRedo(); }
    /// During a gesture, this cancels it.
    void undo();
    void redo();

    bool isModified() const override;
    bool isSaving() const override { return m_saveRequest.has_value(); }
    bool isSettled() const override { return isReady() && !isBusy() && !m_inGesture; }
    void markUnsaved() override;
    void saveTo(const FilePath& path) override { saveAs(path, {}); }
    /// Whether Save can write the grid without being told another format.
    bool hasWritableFormat() const { return formatOf(source()).isWritable || !targetOfConvertedFile().isEmpty(); }
    /// `target` is one of saveTargets(), or empty for the grid's own format.
    void saveAs(const FilePath& path, const QString& target);
    /// Is told what a save would lose, before anything is written, and says whether to go on. Without it, such a save
    /// fails.
    std::function<bool(const QString& losses)> confirmLosses;
    bool isAskingAboutLosses() const { return m_isAskingAboutLosses; }
    /// The document's file, if source() describes it. It does not after Undo has gone back past a change of format.
    FilePath sourcePath() const { return targetOfConvertedFile().isEmpty() ? path() : FilePath(); }

    /// Whether board() is still to catch up with an edit.
    bool isEditing() const { return m_changes.isBusy(); }
    /// Calls `then` as soon as board() has caught up.
    void afterEdits(std::function<void()> then);
    bool isBusy() const { return m_opener.isRunning() || m_reinterpreter.isRunning() || isEditing() || isSaving(); }
    double progress() const;
    /// Stops opening, saving and the edits that are under way.
    void cancel();

signals:
    /// The status has changed, or the file was read anew.
    void opened();
    /// After applySetup() or reinterpret().
    void reinterpreted();
    /// Comes before edited(). `area` holds the cells that may look different; the size may have changed too.
    void boardChanged(gridwright::Area area);
    void gestureCancelled();
    void busyChanged();
    /// A change could not be made.
    void refused(const QString& reason);

private:
    /// The last change of format by Save As.
    struct Conversion {
        Source from;
        QString target;
    };

    /// Once Undo has gone back past a conversion, the format that the file still has; else empty.
    QString targetOfConvertedFile() const;
    void startOpening(Opener opener, SaveState saveState);
    void failOpening(const QString& failure);
    void readPictureAgain(const Setup& setup);
    /// Says whether a new reading counts as an edit, or only as a change of the setup, which leaves nothing to save.
    enum class StepKind { SetupChange, Edit };
    void readAgainBy(Opener read, StepKind kind);
    void rememberSetup();
    void continueSaving();
    void askAboutLosses(const QString& losses);
    void keepWritten(const OpenedGrid& written, std::uint64_t version, bool editedSince, const Source& savedFrom);
    void finishSaving(const QString& failure);

    Status m_status = Status::Opening;
    QString m_failure;
    bool m_isFromDraft = false;
    std::shared_ptr<std::atomic<bool>> m_foundFile = std::make_shared<std::atomic<bool>>();
    std::uint64_t m_revision = 0;
    std::uint64_t m_rememberedChanges = 0; ///< As GridState::setupChanges() counts.
    OpenedGrid m_onFile;
    std::pair<Legend, Ends> m_meaningAsRead;
    ChangeQueue m_changes;
    std::optional<std::uint64_t> m_savedVersion = 0;
    std::optional<GridSaveRequest> m_saveRequest;
    bool m_isAskingAboutLosses = false;
    Conversion m_conversion;
    std::vector<std::function<void()>> m_afterEdits;
    bool m_awaitsConversion = false; ///< The file has another format, and the board is about to take it on.
    bool m_inGesture = false;
    std::stop_source m_stop; ///< For work whose worker must report back even when it is cancelled.
    Worker m_opener;
    Worker m_reinterpreter;
    Worker m_saver;
};

} // namespace gridwright
