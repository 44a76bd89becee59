#include "window/document/book/book_document.h"

#include "io/messages/file_messages.h"
#include "render/book/book_file.h"

namespace gridwright {

BookDocument::BookDocument(QObject* parent) : Document(parent)
{
    connect(&m_worker, &Worker::outOfMemory, this, [this] {
        if (m_isReady)
            emit refused(Worker::outOfMemoryText());
        else
            emit openingFailed(Worker::outOfMemoryText(), true);
        continueWork();
    });
    connect(&m_saver, &Worker::outOfMemory, this, [this] {
        emit saveFinished(Worker::outOfMemoryText());
        continueWork();
    });
}

void BookDocument::openFile(const FilePath& path)
{
    struct Read {
        FileStamp stamp;
        FilePath realPath;
        Expected<Book, QString> book;
    };
    if (path.absolute() != this->path())
        setFile(path, {});
    m_worker.start(
        [file = this->path()](const Control& control) -> Read {
            const FileStamp stamp = FileStamp::of(file);
            const auto bytes = readFile(file, mostBookBytes, {control.stop});
            if (!bytes)
                return {stamp, {}, describe(bytes.error(), Audience::Window)};
            return {stamp, file.resolved(), readBookFile(*bytes, control)};
        },
        [this, version = m_steps[m_current].version](const Read& read) {
            if (!read.book) {
                emit openingFailed(read.book.error(), read.stamp.exists());
            } else if (version != m_steps[m_current].version) {
                emit refused(tr("The file was not read again, since the book was edited meanwhile."));
            } else {
                setFile(this->path(), read.stamp, read.realPath);
                takeOpened(*read.book, SaveState::Unmodified);
            }
            continueWork();
        });
}

void BookDocument::create(BookMaker make)
{
    m_worker.start(std::move(make), [this](const Expected<Book, QString>& book) {
        if (book)
            takeOpened(*book, SaveState::Modified);
        else
            emit openingFailed(book.error(), false);
    });
}

void BookDocument::restore(const FilePath& path, FileStamp stamp, const Book& book)
{
    setFile(path, stamp);
    takeOpened(book, SaveState::Modified);
}

void BookDocument::takeOpened(const Book& book, SaveState saveState)
{
    m_steps.resize(m_isReady ? m_current + 1 : 0);
    m_steps.push_back({book, ++m_lastVersion});
    m_isReady = true;
    m_savedVersion = saveState == SaveState::Unmodified ? std::optional(m_lastVersion) : std::nullopt;
    goToStep(m_steps.size() - 1);
    emit opened();
}

void BookDocument::goToStep(std::size_t step)
{
    m_current = step;
    m_lastField.clear();
    emit edited();
    emit stateChanged();
}

void BookDocument::change(const Change& apply, const QString& field)
{
    if (!m_isReady)
        return;
    Book changed = book();
    apply(changed);
    if (changed.count() > limits::bookMazes) {
        emit refused(Book::tooManyMazesText());
        return;
    }
    if (changed == book())
        return;
    const bool continuesStep = !field.isEmpty() && field == m_lastField;
    m_steps.resize(continuesStep ? m_current : m_current + 1);
    m_steps.push_back({std::move(changed), ++m_lastVersion});
    goToStep(m_steps.size() - 1);
    m_lastField = field;
}

void BookDocument::changeLater(ChangeMaker make, std::function<void()> then)
{
    m_waiting.push_back({std::move(make), std::move(then)});
    continueWork();
}

void BookDocument::undo()
{
    // The latest change is the one that is still under way.
    if (m_isReady && m_worker.isRunning())
        cancel();
    else if (canUndo())
        goToStep(m_current - 1);
}

void BookDocument::redo()
{
    if (canRedo())
        goToStep(m_current + 1);
}

void BookDocument::markUnsaved()
{
    m_savedVersion.reset();
    emit stateChanged();
}

void BookDocument::saveTo(const FilePath& path)
{
    m_nextSave = path;
    continueWork();
}

void BookDocument::cancel()
{
    const bool wasOpening = !m_isReady && m_worker.isRunning();
    m_waiting.clear();
    m_worker.cancel();
    continueWork();
    if (wasOpening)
        emit openingFailed({}, false);
}

void BookDocument::continueWork()
{
    if (m_worker.isRunning())
        return;
    if (!m_waiting.empty()) {
        WaitingChange next = std::move(m_waiting.front());
        m_waiting.pop_front();
        m_worker.start(std::move(next.make),
                       [this, then = std::move(next.then)](const Expected<Change, QString>& made) {
                           if (made)
                               change(*made);
                           else
                               emit refused(made.error());
                           if (made && then)
                               then();
                           continueWork();
                       });
        return;
    }
    if (!m_nextSave || m_saver.isRunning())
        return;
    const FilePath target = *m_nextSave;
    m_nextSave.reset();
    m_lastField.clear();
    m_saver.start(
        [target, saved = book(), expected = stampToReplace(target)](const Control&) {
            const QByteArray bytes = bookFile(saved);
            auto stamp = writeDocumentFile(
                target, [&bytes](const ByteSink& sink) { return sink(bytes); }, expected);
            return std::pair(std::move(stamp), target.resolved());
        },
        [this, target, version = m_steps[m_current].version](const auto& written) {
            const auto& [stamp, resolved] = written;
            if (stamp) {
                m_savedVersion = version;
                setFile(target, *stamp, resolved);
            }
            continueWork();
            emit saveFinished(stamp ? QString() : describe(stamp.error(), Audience::Window));
        });
}

} // namespace gridwright
