#include "document/drafts/drafts.h"

#include "document/drafts/grid_draft.h"
#include "files/draft_journal.h"

#include <QDir>
#include <QPointer>
#include <QStandardPaths>
#include <QTimer>

#include <cerrno>

namespace gridwright {

namespace {

NoteDraft draftOf(const NoteDocument& document)
{
    return {{true, document.path(), document.title(), document.stamp()}, document.note()};
}

GridDraft draftOf(const GridDocument& document)
{
    return {{false, document.path(), document.title(), document.stamp()},
            document.board(),
            document.source(),
            document.onFile(),
            GridDraft::canReferTo(document.path(), document.onFile())};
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
        follow();
    }

private:
    using Draft = decltype(draftOf(std::declval<Kept>()));

    DraftKeeper(Kept& document, Drafts& drafts)
        : QObject(&document), m_document(document), m_drafts(&drafts), m_folder(drafts.folder())
    {
        m_timer.setInterval(drafts.pace());
        connect(&m_timer, &QTimer::timeout, this, &DraftKeeper::write);
        connect(&m_writer, &Worker::outOfMemory, this, [this] { fail(qt_error_string(ENOMEM)); });
        connect(&document, &Document::edited, this, [this] { m_isBehind = true; });
        connect(&document, &Document::edited, this, &DraftKeeper::follow);
        connect(&document, &Document::stateChanged, this, &DraftKeeper::follow);
        follow();
    }

    void follow()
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
        if (m_writer.isRunning())
            return;
        const auto now = std::make_shared<const Draft>(draftOf(m_document));
        const bool continues = m_written && now->continues(*m_written);
        if (continues && !m_isBehind)
            return;
        m_isBehind = false;
        if (!m_journal)
            m_journal = std::make_shared<DraftJournal>(m_folder);
        m_writer.start(
            [journal = m_journal, now, continues, earlier = std::exchange(m_written, {})](const Control&) {
                return continues && journal->canAppend() ? journal->append(now->recordsSince(*earlier))
                                                         : journal->replace(now->records());
            },
            [this, now](const std::optional<FileError>& error) {
                if (error)
                    return fail(error->cause);
                m_written = now;
                m_hasFailed = false;
            });
    }

    void fail(const QString& cause)
    {
        if (!std::exchange(m_hasFailed, true) && m_drafts) {
            emit m_drafts->failed(Drafts::tr("No draft of %1 can be kept in %2 (%3). Save it, or a crash would lose "
                                             "your changes.")
                                      .arg(m_document.title(), QDir::toNativeSeparators(m_folder), cause));
        }
    }

    Kept& m_document;
    QPointer<Drafts> m_drafts;
    QString m_folder;
    std::shared_ptr<DraftJournal> m_journal;
    std::shared_ptr<const Draft> m_written; ///< What the journal holds, if that is known.
    bool m_isBehind = false;
    bool m_hasFailed = false;
    QTimer m_timer;
    Worker m_writer;
};

QString setAsideAsDamaged(DraftJournal& journal)
{
    return Drafts::tr("A draft of unsaved changes is damaged and cannot be restored. It is kept as %1.")
        .arg(QDir::toNativeSeparators(journal.setAside()));
}

std::unique_ptr<GridDocument> startRestoring(const std::shared_ptr<DraftJournal>& journal, const DraftHead& head,
                                             const QByteArrayList& records)
{
    auto document = std::make_unique<GridDocument>();
    document->setUntitledName(head.title);
    document->restore(head.path, [journal, head, records](const Control& control) -> Expected<OpenedGrid, QString> {
        if (std::optional<OpenedGrid> grid = GridDraft::restore(head, records, control))
            return std::move(*grid);
        return control.cancelled() ? QString() : setAsideAsDamaged(*journal);
    });
    return document;
}

} // namespace

Drafts::Drafts(QObject* parent)
    : Drafts(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/drafts",
             std::chrono::seconds(1), parent)
{
}

Drafts::Drafts(QString folder, std::chrono::milliseconds pace, QObject* parent)
    : QObject(parent), m_folder(std::move(folder)), m_pace(pace)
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

Drafts::Recovery Drafts::recover(NoteDocument& note)
{
    Recovery recovery;
    auto& noteKeeper = DraftKeeper<NoteDocument>::of(note, *this);
    for (const std::shared_ptr<DraftJournal>& journal : DraftJournal::abandoned(m_folder)) {
        const auto records = journal->read();
        const std::optional<DraftHead> head = records ? DraftHead::of(*records) : std::nullopt;
        const std::optional<Note> text = head && head->isNote ? NoteDraft::restore(*records) : std::nullopt;
        if (!records && records.error() == DraftJournal::Fault::OtherVersion) {
            recovery.problems << tr("The draft %1 is from another version of Gridwright, and was left alone.")
                                     .arg(QDir::toNativeSeparators(journal->path()));
        } else if (!head || (head->isNote && !text)) {
            recovery.problems << setAsideAsDamaged(*journal);
        } else if (text && note.isModified()) {
            recovery.problems << tr("The note %1 has unsaved changes too. Save the open note and start Gridwright "
                                    "again to get them back.")
                                     .arg(head->title);
        } else if (text) {
            note.start(head->path, head->stamp, *text, true);
            noteKeeper.adopt(journal);
            recovery.hasNote = true;
        } else if (GridDraft::hasLostBase(*head, *records)) {
            recovery.problems << tr("The unsaved changes to %1 cannot be restored, since that file has changed. Their "
                                    "draft is kept as %2.")
                                     .arg(head->title, QDir::toNativeSeparators(journal->setAside()));
        } else {
            GridDocument* grid = recovery.grids.emplace_back(startRestoring(journal, *head, *records)).get();
            auto* keeper = &DraftKeeper<GridDocument>::of(*grid, *this);
            // Until the grid is back, closing it or cancelling leaves the draft for the next start.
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
