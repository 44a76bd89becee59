#include "ui/grid/grid_page.h"

#include "document/file_watch.h"
#include "document/grid/grid_edits.h"
#include "messages/format_messages.h"
#include "ui/grid/playback_bar.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QMenu>
#include <QPushButton>

namespace gridwright {

GridPage::GridPage(std::unique_ptr<GridDocument> grid)
    : m_session(std::move(grid)), m_banner(new Banner), m_view(new GridView(m_session)),
      m_input(new GridInput(*m_view, document())), m_playbackBar(new PlaybackBar(m_session.playback())),
      m_watch(new FileWatch(document()))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banner);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_playbackBar);
    setFocusProxy(m_view);

    connect(&document(), &GridDocument::opened, this, &GridPage::reportOpening);
    connect(&document(), &GridDocument::saveFinished, this, &GridPage::reportSaving);
    connect(&document(), &GridDocument::refused, this,
            [this](const QString& reason) { m_banner->say(Banner::Tone::Warning, reason); });
    connect(&m_session, &GridSession::exported, this, [this](const QString& path, const QString& failure) {
        if (failure.isEmpty())
            emit remarked(tr("Saved %1").arg(QFileInfo(path).fileName()));
        else
            m_banner->say(Banner::Tone::Error, failure);
    });
    connect(m_watch, &FileWatch::changedUnderEdits, this, &GridPage::offerFileOrEdits);
    connect(m_watch, &FileWatch::reloading, this, [this] { m_isReloading = true; });
    connect(m_watch, &FileWatch::spoiled, this, [this] {
        const QString change = tr("%1 changed on disk, and could not be read again.").arg(document().title());
        m_banner->say(Banner::Tone::Warning, (change + u'\n' + m_banner->text()).trimmed());
        m_banner->addButton(tr("Keep This Grid"), [this] { m_watch->keepEdits(); });
    });
    connect(m_watch, &FileWatch::vanished, this, [this] {
        m_banner->say(Banner::Tone::Warning,
                      tr("%1 is no longer on disk. Save it to keep it.").arg(document().title()));
    });
}

GridPage::~GridPage()
{
    // These refer to the session, and as children they would outlive it.
    delete m_input;
    delete m_view;
    delete m_playbackBar;
}

void GridPage::sayOnceOpen(Banner::Tone tone, const QString& text)
{
    const auto say = [this, tone, text] { m_banner->say(tone, (m_banner->text() + u'\n' + text).trimmed()); };
    if (document().status() == GridDocument::Status::Opening)
        connect(&document(), &GridDocument::opened, this, say, Qt::SingleShotConnection);
    else
        say();
}

QString GridPage::warningsText()
{
    constexpr qsizetype mostShown = 3;
    QStringList sentences;
    for (const FormatIssue& warning : document().onFile().reading.warnings) {
        if (sentences.size() < mostShown)
            sentences << describe(warning, Audience::Window);
    }
    return sentences.join(u'\n');
}

void GridPage::reportOpening()
{
    m_banner->dismiss();
    m_view->viewport()->update();
    if (document().status() == GridDocument::Status::Failed) {
        m_banner->say(Banner::Tone::Error, document().failure());
        return offerFormats();
    }
    if (!document().isReady())
        return;
    if (std::exchange(m_isReloading, false))
        emit remarked(tr("%1 changed on disk, and was read again.").arg(document().title()));
    if (const QString warnings = warningsText(); !warnings.isEmpty())
        m_banner->say(Banner::Tone::Warning, warnings);
    else if (document().onFile().legendWasRemembered)
        m_banner->say(Banner::Tone::Information, tr("The legend is the one that this file was saved with."));
    offerMending();
}

void GridPage::offerMending()
{

    const std::vector<FormatIssue>& issues = document().onFile().reading.warnings;
    const auto bad = std::find_if(issues.begin(), issues.end(), [this](const FormatIssue& issue) {
        return issue.at && board().grid.contains(*issue.at) && board().roleAt(*issue.at) == Role::Missing;
    });
    if (bad != issues.end()) {
        const Position at = bad->at.value_or(Position{});
        m_banner->addButton(tr("Fill the Gaps with Floor"), [this] { mendMissingCells(document()); });
        QMetaObject::invokeMethod(
            this, [this, at] { m_view->showCell(at); }, Qt::QueuedConnection);
    }
}

void GridPage::offerFormats()
{
    if (!QFileInfo(document().path()).isFile())
        return;
    QPushButton* const button = m_banner->addButton(tr("Open As"), [] {});
    auto* menu = new QMenu(button);
    for (const FormatInfo& format : formatTable())
        menu->addAction(formatTitle(format.name), this,
                        [this, name = format.name] { document().openFile(document().path(), name); });
    button->setMenu(menu);
}

void GridPage::reportSaving(const QString& failure)
{
    if (!failure.isEmpty())
        return m_banner->say(Banner::Tone::Error, failure);
    m_banner->dismiss();
    emit remarked(tr("Saved %1").arg(document().title()));
    if (const QString warnings = warningsText(); !warnings.isEmpty())
        m_banner->say(Banner::Tone::Warning, tr("Saved %1").arg(document().title()) + u'\n' + warnings);
    offerMending();
}

void GridPage::offerFileOrEdits()
{
    m_banner->say(Banner::Tone::Warning,
                  tr("Another program has changed %1, and it has edits here too.").arg(document().title()));
    m_banner->addButton(tr("Keep My Edits"), [this] { m_watch->keepEdits(); });
    m_banner->addButton(tr("Load the File"), [this] { document().reload(); });
}

} // namespace gridwright
