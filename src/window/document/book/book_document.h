#pragma once

#include "render/book/book.h"
#include "window/document/document.h"
#include "window/document/work/worker.h"

#include <deque>

namespace gridwright {

/// An open book: its file, its pages, and every change to them. Nothing here blocks.
class BookDocument : public Document {
    Q_OBJECT

public:
    using Change = std::function<void(Book&)>;
    // These two run on another thread, so they must capture by value. An error is a message for the user.
    using ChangeMaker = std::function<Expected<Change, QString>(const Control&)>;
    using BookMaker = std::function<Expected<Book, QString>(const Control&)>;

    explicit BookDocument(QObject* parent = nullptr);

    /// Each of these three ends with opened() or openingFailed().
    void openFile(const FilePath& path);
    void create(BookMaker make);
    /// Reloading is an undo step, so the edits that it replaces are not lost.
    void reload() override { openFile(path()); }
    /// Starts from the unsaved book of a draft. `stamp` is the file as last known.
    void restore(const FilePath& path, FileStamp stamp, const Book& book);

    bool isReady() const { return m_isReady; }
    /// It is empty until the document is ready.
    const Book& book() const { return m_steps[m_current].book; }

    /// Makes a change as one undo step. Consecutive changes of the same `field`, such as keystrokes, make one step.
    void change(const Change& apply, const QString& field = {});
    /// Prepares a change in a worker, after any earlier ones. It is then made to the book as that is by then, and
    /// `then` is called.
    void changeLater(ChangeMaker make, std::function<void()> then = {});

    bool canUndo() const { return m_current > 0; }
    bool canRedo() const { return m_current + 1 < m_steps.size(); }
    void undo();
    void redo();

    bool isModified() const override { return m_isReady && m_savedVersion != m_steps[m_current].version; }
    bool isSaving() const override { return m_saver.isRunning() || m_nextSave.has_value(); }
    bool isSettled() const override { return m_isReady && !m_worker.isRunning() && !isSaving(); }
    void markUnsaved() override;
    /// It waits for the changes that are under way.
    void saveTo(const FilePath& path) override;

    /// It opens the book, and prepares the changes.
    const Worker& worker() const { return m_worker; }
    /// Stops the opening, and drops the changes that are under way.
    void cancel();

signals:
    void opened();
    /// `failure` is empty if the user cancelled.
    void openingFailed(const QString& failure, bool foundFile);
    /// A change could not be made.
    void refused(const QString& reason);

private:
    struct Step {
        Book book;
        std::uint64_t version = 0;
    };
    struct WaitingChange {
        ChangeMaker make;
        std::function<void()> then;
    };

    void takeOpened(const Book& book, SaveState saveState);
    void goToStep(std::size_t step);
    /// Starts the next change that waits, or else the next save.
    void continueWork();

    std::vector<Step> m_steps{1};
    std::size_t m_current = 0;
    std::uint64_t m_lastVersion = 0;
    std::optional<std::uint64_t> m_savedVersion;
    QString m_lastField;
    bool m_isReady = false;
    std::deque<WaitingChange> m_waiting;
    std::optional<FilePath> m_nextSave;
    Worker m_worker;
    Worker m_saver;
};

} // namespace gridwright
