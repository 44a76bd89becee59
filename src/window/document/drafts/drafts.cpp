#include "window/document/drafts/drafts.h"

#include "io/files/draft_journal.h"
#include "window/document/drafts/book_draft.h"
#include "window/document/drafts/grid_draft.h"

#include <QPointer>
#include <QStandardPaths>
#include <QTimer>

#include <cerrno>

namespace gridwright {

namespace {

DraftHead draftHeadOf(const Document& document, DraftHead::Kind kind)
{
    return {.kind = kind, .path = document.path(), .title = document.title(), .stamp = document.stamp()};
}

NoteDraft draftOf(const NoteDocument& document)
{
    return {draftHeadOf(document, DraftHead::Kind::Note), document.note()};
}

BookDraft draftOf(const BookDocument& document)
{
    return {draftHeadOf(document, DraftHead::Kind::Book), document.book()};
}

GridDraft draftOf(const GridDocument& document)
{
    return {draftHeadOf(document, DraftHead::Kind::Grid), document.puzzle(), document.source(), document.onFile()};
}

/// Keeps one document's draft up to date. It is a child of the document.
template <typename Kept>
class DraftKeeper : public QObject {
public:
    static DraftKeeper& of(Kept& document, Drafts& drafts)
    {
        for (QObject* child : document.children()) {
            if (auto* keeper = dynamic_cast<DraftKeeper*>(child))
                return *keeper;
        }
        return *new DraftKeeper(document, drafts);
    }

    ~DraftKeeper() override { discard(); }

    /// Makes a recovered journal the document's draft, which the next write replaces.
    void adopt(std::shared_ptr<DraftJournal> journal)
    {
        discard();
        journal->adopt();
        m_journal = std::move(journal);
        scheduleWrite();
    }

private:
    using Draft = decltype(draftOf(std::declval<Kept>()));

    DraftKeeper(Kept& document, Drafts& drafts)
        : QObject(&document), m_document(document), m_drafts(&drafts), m_folder(drafts.folder())
    {
        m_timer.setSingleShot(true);
        m_timer.setInterval(drafts.delay());
        connect(&m_timer, &QTimer::timeout, this, &DraftKeeper::write);
        connect(&m_writer, &Worker::outOfMemory, this, [this] { fail(qt_error_string(ENOMEM)); });
        connect(&document, &Document::edited, this, [this] { m_hasUnwrittenEdits = true; });
        connect(&document, &Document::edited, this, &DraftKeeper::scheduleWrite);
        connect(&document, &Document::stateChanged, this, &DraftKeeper::scheduleWrite);
        scheduleWrite();
    }

    void scheduleWrite()
    {
        if (!m_document.isModified())
            discard();
        else if (!m_timer.isActive())
            m_timer.start();
    }

    void discard()
    {
        m_timer.stop();
        m_writer.cancel();
        releaseInBackground(std::exchange(m_journal, {}));
        releaseInBackground(std::exchange(m_written, {}));
    }

    void write()
    {
        if (m_writer.isRunning()) {
            m_timer.start();
            return;
        }
        if (!m_journal)
            m_journal = std::make_shared<DraftJournal>(m_folder);
        using Written = Expected<std::shared_ptr<const Draft>, FileError>;
        m_writer.start(
            [journal = m_journal, now = std::make_shared<Draft>(draftOf(m_document)),
             earlier = std::exchange(m_written, {}),
             hasUnwrittenEdits = std::exchange(m_hasUnwrittenEdits, false)](const Control&) -> Written {
                const bool continues = earlier && now->continues(*earlier);
                if (continues && !hasUnwrittenEdits)
                    return earlier;
                const std::optional<FileError> error = continues && journal->canAppend()
                                                           ? journal->append(now->recordsSince(*earlier))
                                                           : journal->replace(now->records());
                return error ? Written(*error) : Written(now);
            },
            [this](const Written& written) {
                if (!written) {
                    fail(written.error().cause);
                    return;
                }
                m_written = *written;
                m_hasFailed = false;
            });
    }

    void fail(const QString& cause)
    {
        m_timer.start();
        const bool isFirstFailure = !m_hasFailed;
        m_hasFailed = true;
        if (isFirstFailure && m_drafts) {
            emit m_drafts->failed(Drafts::tr("No draft of %1 can be kept in %2 (%3). Save it, or a crash would lose "
                                             "your changes.")
                                      .arg(m_document.title(), m_folder.text(), cause));
        }
    }

    Kept& m_document;
    QPointer<Drafts> m_drafts;
    FilePath m_folder;
    std::shared_ptr<DraftJournal> m_journal;
    std::shared_ptr<const Draft> m_written; ///< This is what the journal holds, or null if that is not known.
    bool m_hasUnwrittenEdits = false;
    bool m_hasFailed = false;
    QTimer m_timer;
    Worker m_writer;
};

QString setAsideAsDamaged(DraftJournal& journal)
{
    return Drafts::tr("A draft of unsaved changes is damaged and cannot be restored. It is kept as %1.")
        .arg(journal.setAside().text());
}

std::unique_ptr<GridDocument> startRestoring(const std::shared_ptr<DraftJournal>& journal, const DraftHead& head,
                                             const DraftJournal::Content& content)
{
    auto document = std::make_unique<GridDocument>();
    document->setUntitledName(head.title);
    document->restore(head.path, [journal, head, content](const Control& control) -> Expected<OpenedGrid, QString> {
        if (std::optional<OpenedGrid> grid = GridDraft::restore(head, content, control))
            return std::move(*grid);
        return control.cancelled() ? QString() : setAsideAsDamaged(*journal);
    });
    return document;
}

} // namespace

Drafts::Drafts(QObject* parent)
    : Drafts(FilePath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "drafts",
             std::chrono::seconds(1), parent)
{
}

Drafts::Drafts(FilePath folder, std::chrono::milliseconds delay, QObject* parent)
    : QObject(parent), m_folder(std::move(folder)), m_delay(delay)
{
}

void Drafts::keep(GridDocument& document)
{
    DraftKeeper<GridDocument>::of(document, *this);
}

void Drafts::keep(NoteDocument& document)
{
    DraftKeeper<NoteDocument>::of(document, *this);
}

void Drafts::keep(BookDocument& document)
{
    DraftKeeper<BookDocument>::of(document, *this);
}

/// Holds as much of an abandoned draft as can be read without its document.
struct Drafts::Found {
    std::shared_ptr<DraftJournal> journal;
    DraftJournal::Content content;
    DraftHead head;
    std::optional<Note> note;
    std::optional<Book> book;
    QString problem; ///< This says why the draft cannot be restored.

    explicit Found(std::shared_ptr<DraftJournal> abandoned) : journal(std::move(abandoned))
    {
        const auto read = journal->read();
        const std::optional<DraftHead> readHead = read ? DraftHead::of(*read) : std::nullopt;
        if (readHead) {
            content = *read;
            head = *readHead;
            note = head.kind == DraftHead::Kind::Note ? NoteDraft::restore(content.records) : std::nullopt;
            book = head.kind == DraftHead::Kind::Book ? BookDraft::restore(content.records) : std::nullopt;
        }
        const bool isGrid = head.kind == DraftHead::Kind::Grid;
        if (!read && read.error() == DraftJournal::Fault::OtherVersion) {
            problem = Drafts::tr("The draft %1 is from another version of Gridwright, and was left alone.")
                          .arg(journal->path().text());
        } else if (!readHead || (!isGrid && !note && !book)) {
            problem = setAsideAsDamaged(*journal);
        } else if (isGrid && GridDraft::hasLostBase(head, content.records)) {
            problem = Drafts::tr("The unsaved changes to %1 cannot be restored, since that file has changed. Their "
                                 "draft is kept as %2.")
                          .arg(head.title, journal->setAside().text());
        }
    }
};

void Drafts::recover(NoteDocument& note, std::function<void(Recovery)> done)
{
    keep(note);
    m_reader.start(
        [folder = m_folder](const Control&) {
            const std::vector<std::shared_ptr<DraftJournal>> journals = DraftJournal::abandoned(folder);
            return std::vector<Found>(journals.begin(), journals.end());
        },
        [this, &note, done = std::move(done)](std::vector<Found> found) {
            Recovery recovery = takeOver(found, note);
            discardInBackground(std::move(found));
            done(std::move(recovery));
        });
}

Drafts::Recovery Drafts::takeOver(const std::vector<Found>& found, NoteDocument& note)
{
    Recovery recovery;
    for (const Found& draft : found) {
        const std::shared_ptr<DraftJournal>& journal = draft.journal;
        if (!draft.problem.isEmpty()) {
            recovery.problems << draft.problem;
        } else if (draft.note && note.isModified()) {
            recovery.problems << tr("The note %1 has unsaved changes too. Save the open note and start Gridwright "
                                    "again to get them back.")
                                     .arg(draft.head.title);
        } else if (draft.note) {
            note.start(draft.head.path, draft.head.stamp, *draft.note, SaveState::Modified);
            DraftKeeper<NoteDocument>::of(note, *this).adopt(journal);
            recovery.hasNote = true;
        } else if (draft.book) {
            BookDocument& book = *recovery.books.emplace_back(std::make_unique<BookDocument>());
            book.setUntitledName(draft.head.title);
            book.restore(draft.head.path, draft.head.stamp, *draft.book);
            DraftKeeper<BookDocument>::of(book, *this).adopt(journal);
        } else {
            GridDocument* grid = recovery.grids.emplace_back(startRestoring(journal, draft.head, draft.content)).get();
            auto* keeper = &DraftKeeper<GridDocument>::of(*grid, *this);
            // If the user closes the tab or cancels before the grid is restored, the draft stays for the next start.
            const auto adopt = [grid, keeper, journal] {
                if (grid->isReady())
                    keeper->adopt(journal);
            };
            connect(grid, &GridDocument::opened, keeper, adopt, Qt::SingleShotConnection);
        }
    }
    return recovery;
}

} // namespace gridwright
