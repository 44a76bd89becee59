#include "window/ui/grid/grid_page.h"

#include "window/ui/grid/picture_guide.h"
#include "window/ui/grid/play_bar.h"
#include "window/ui/grid/playback_bar.h"

#include <QBoxLayout>
#include <QGridLayout>

namespace gridwright {

GridPage::GridPage(std::unique_ptr<GridDocument> grid)
    : m_session(std::move(grid)), m_banner(new Banner), m_view(new GridView(m_session)),
      m_input(new GridInput(*m_view, m_session)), m_playbackBar(new PlaybackBar(m_session.watch())),
      m_filing(new GridFiling(document(), *m_view, *m_banner, this))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    auto* prompt = new Banner;
    prompt->setObjectName("prompt");
    new PictureGuide(m_session, *m_input, *prompt);
    // The banners lie over the view's lower edge, so that a new message does not move the grid under the pen.
    auto* stack = new QGridLayout;
    auto* banners = new QVBoxLayout;
    banners->setSpacing(0);
    banners->addStretch(1);
    banners->addWidget(m_banner);
    banners->addWidget(prompt);
    stack->addWidget(m_view, 0, 0);
    stack->addLayout(banners, 0, 0);
    layout->addLayout(stack, 1);
    connect(m_view, &GridView::viewChanged, banners, [this, banners] {
        const QPoint scrollBars = m_view->rect().bottomRight() - m_view->viewport()->geometry().bottomRight();
        if (const QMargins margins(0, 0, scrollBars.x(), scrollBars.y()); banners->contentsMargins() != margins)
            banners->setContentsMargins(margins);
    });
    m_banner->raise();
    prompt->raise();
    layout->addWidget(m_playbackBar);
    layout->addWidget(new PlayBar(m_session, *m_view));
    setFocusProxy(m_view);

    for (const auto signal : {&GridDocument::opened, &GridDocument::reinterpreted})
        connect(&document(), signal, this, &GridPage::makeSpaceForBanners, Qt::QueuedConnection);
    connect(m_filing, &Filing::remarked, this, &GridPage::remarked);
    connect(m_input, &GridInput::remarked, this, &GridPage::remarked);
    connect(&document(), &GridDocument::refused, this, [this](const QString& reason) {
        m_banner->say(Banner::Tone::Warning, reason);
        m_refusal = reason;
    });
    // A refusal speaks of the grid as it was.
    connect(&document(), &GridDocument::boardChanged, this, [this] {
        if (!m_refusal.isEmpty() && m_banner->text() == m_refusal)
            m_banner->dismiss();
    });
    connect(&m_session, &GridSession::exported, this, [this](const FilePath& path, const QString& failure) {
        if (failure.isEmpty())
            emit remarked(tr("Saved %1").arg(path.name().text()));
        else
            m_banner->say(Banner::Tone::Error, failure);
    });
}

GridPage::~GridPage()
{
    // These refer to the session, and as children they would outlive it.
    delete findChild<PlayBar*>();
    delete m_filing;
    delete m_input;
    delete m_view;
    delete m_playbackBar;
}

void GridPage::makeSpaceForBanners()
{
    layout()->activate();
    int pixels = 0;
    for (const Banner* banner : findChildren<Banner*>(Qt::FindDirectChildrenOnly)) {
        if (!banner->isHidden())
            pixels += banner->height();
    }
    if (!m_input->isDragging())
        m_view->reserveBottomSpace(pixels);
}

void GridPage::sayOnceOpen(Banner::Tone tone, const QString& text)
{
    const auto say = [this, tone, text] { m_banner->say(tone, (m_banner->text() + u'\n' + text).trimmed()); };
    if (document().status() == GridDocument::Status::Opening)
        connect(&document(), &GridDocument::opened, this, say, Qt::SingleShotConnection);
    else
        say();
}

} // namespace gridwright
