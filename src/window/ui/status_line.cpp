#include "window/ui/status_line.h"

#include "io/messages/cell_messages.h"
#include "io/messages/picture_messages.h"
#include "window/ui/grid_tabs.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace gridwright {

StatusLine::StatusLine(QWidget* parent)
    : QStatusBar(parent), m_cell(new QLabel), m_remark(new QLabel), m_size(new QLabel), m_zoom(new QLabel),
      m_progress(new QProgressBar), m_cancel(new QToolButton)
{
    setSizeGripEnabled(false);
    for (QLabel* label : {m_cell, m_remark, m_size, m_zoom}) {
        label->setTextFormat(Qt::PlainText);
        label->setContentsMargins(8, 0, 8, 0);
    }
    m_cell->setObjectName("cell");
    m_remark->setObjectName("remark");
    m_size->setObjectName("size");
    m_cancel->setObjectName("cancel");
    m_cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // The line keeps its height when the button appears, or the grid would move under the pen.
    m_cell->setMinimumHeight(m_cancel->sizeHint().height());
    constexpr int progressWidth = 140;
    m_progress->setFixedWidth(progressWidth);
    m_progress->setTextVisible(false);
    addWidget(m_cell, 1);
    addWidget(m_remark, 2);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_progress, m_cancel, m_size, m_zoom})
        addPermanentWidget(widget);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_progress, m_cancel}) {
        widget->setFixedHeight(m_cell->minimumHeight());
        widget->hide();
    }

    constexpr int progressIntervalMs = 150;
    constexpr int remarkLifetimeMs = 8000;
    m_progressTicker.setInterval(progressIntervalMs);
    m_remarkExpiry.setInterval(remarkLifetimeMs);
    m_remarkExpiry.setSingleShot(true);
    connect(&m_progressTicker, &QTimer::timeout, this, &StatusLine::refreshProgress);
    connect(&m_remarkExpiry, &QTimer::timeout, this, &StatusLine::endRemark);
    connect(m_cancel, &QToolButton::clicked, this, [this] {
        if (GridPage* page = m_tabs->current())
            page->session().cancel();
    });
}

void StatusLine::follow(GridTabs& tabs)
{
    m_tabs = &tabs;
    connect(&tabs, &GridTabs::viewChanged, this, &StatusLine::refresh);
    connect(&tabs, &GridTabs::currentChanged, this, &StatusLine::endRemark);
    connect(&tabs, &GridTabs::remarked, this, &StatusLine::remark);
}

void StatusLine::remark(const QString& text)
{
    m_remark->setText(text);
    m_remarkExpiry.start();
    announce(m_remark);
}

void StatusLine::setIdleText(const QString& text)
{
    if (m_idleText == text)
        return;
    m_idleText = text;
    if (text.isEmpty() && m_remarkExpiry.isActive())
        return;
    endRemark();
    if (!text.isEmpty())
        announce(m_remark);
}

void StatusLine::endRemark()
{
    m_remarkExpiry.stop();
    m_remark->setText(m_idleText);
}

void StatusLine::refresh()
{
    m_cancel->setText(tr("Cancel"));
    m_progress->setAccessibleName(tr("Progress"));
    if (!m_tabs->current() || !m_tabs->current()->session().isBusy())
        refreshProgress();
    else if (!m_progressTicker.isActive())
        m_progressTicker.start();

    GridPage* const page = m_tabs->ready();
    if (!page) {
        for (QLabel* label : {m_cell, m_size, m_zoom})
            label->clear();
        return;
    }
    const Position at = page->view().cellOfInterest();
    QString cell = page->board().grid.contains(at) ? describeCell(page->board(), at) : QString();
    if (const std::optional<double> distance = page->session().distanceAt(at))
        cell =
            tr("%1, distance %2")
                .arg(cell, locale().toString(std::round(*distance * 100) / 100, 'f', QLocale::FloatingPointShortest));
    const Picture* const picture = page->document().source().picture.get();
    if (picture && picture->scale && picture->fits(page->board()))
        cell += QStringLiteral(" (%1)").arg(describePlace(at, picture->walls.size(), *picture->scale));
    const auto [width, height] = page->board().grid.size();
    const bool countsRooms = page->view().camera().layout().hasThinWalls();
    if (countsRooms && page->board().tiling.isPlace(at))
        cell = tr("room %1, %2 · %3").arg(at.row / 2).arg(at.column / 2).arg(cell);
    m_cell->setText(cell);
    m_size->setText(page->board().tiling.isRooms() ? tr("%1 × %2 rooms").arg(width / 2).arg(height / 2)
                                                   : QStringLiteral("%1 × %2").arg(width).arg(height));
    const double percent = page->view().camera().scale() / Camera::usualScale * 100;
    m_zoom->setText(locale().toString(percent, 'f', percent < 10 ? 1 : 0) + u'%');
}

void StatusLine::refreshProgress()
{
    const GridSession* const session = m_tabs->current() ? &m_tabs->current()->session() : nullptr;
    const bool isBusy = session && session->isBusy();
    if (isBusy) {
        const int percent = static_cast<int>(session->progress() * 100);
        m_progress->setMaximum(percent > 0 ? 100 : 0);
        m_progress->setValue(percent);
    } else {
        m_progressTicker.stop();
    }
    m_progress->setVisible(isBusy);
    m_cancel->setVisible(isBusy);
}

} // namespace gridwright
