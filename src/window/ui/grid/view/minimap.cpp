#include "window/ui/grid/view/minimap.h"

#include "window/ui/grid/view/grid_view.h"

#include <QMouseEvent>
#include <QPainter>

namespace gridwright {

Minimap::Minimap(GridView& view, GridSession& session) : QWidget(&view), m_view(view), m_session(session)
{
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_OpaquePaintEvent);
    hide();
    m_redrawTimer.setSingleShot(true);
    constexpr int redrawDelayMs = 250;
    m_redrawTimer.setInterval(redrawDelayMs);
    connect(&m_redrawTimer, &QTimer::timeout, this, [this] {
        m_image = {};
        update();
    });
    connect(&session.model(), &QAbstractItemModel::dataChanged, this, [this] {
        if (!m_redrawTimer.isActive())
            m_redrawTimer.start();
    });
    connect(&view, &GridView::viewChanged, this, &Minimap::updatePlacement);
}

double Minimap::scale() const
{
    const GridSize size = m_session.document().board().drawnSize();
    constexpr int maxSide = 150;
    constexpr int mapsAcrossView = 4;
    const double side =
        std::min(maxSide, std::min(m_view.viewport()->width(), m_view.viewport()->height()) / mapsAcrossView);
    return side / std::max({size.width, size.height, 1});
}

void Minimap::updatePlacement()
{
    const GridSize cells = m_session.document().board().drawnSize();
    const QRect inner = m_view.viewport()->geometry();
    constexpr int margin = 6;
    constexpr int thinnest = 8;
    resize((QSizeF(cells.width, cells.height) * scale()).toSize().expandedTo({thinnest, thinnest}));
    move(inner.right() - width() - margin, inner.top() + margin);
    const Board& board = m_session.document().board();
    const QRectF whole = m_view.camera().layout().rectOf(Area::whole(board.grid.size()));
    setVisible(board.tiling.lattice() ? !QRectF(m_view.viewport()->rect()).contains(whole)
                                      : m_view.visibleArea().size() != cells);
    update();
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = themeFor(palette());
    const double ratio = devicePixelRatio();
    const GridDocument& document = m_session.document();
    if (m_image.size() != size() * ratio) {
        m_image = QImage(size() * ratio, QImage::Format_RGB32);
        StampCache stamps;
        // Half the ratio gives markers and a route of half their usual least size.
        paintScene(m_image,
                   {.board = document.board(),
                    .overlay = {.route = m_session.overlay().route},
                    .layout = {scale() * ratio, {}, tilingShown(document.board(), Look::Characters)},
                    .theme = theme,
                    .guessedEnds = m_view.showsGuessedEnds(),
                    .pixelRatio = ratio / 2,
                    .overview = &document.overview()},
                   stamps);
    }
    QPainter painter(this);
    painter.drawImage(rect(), m_image);
    const QRectF whole = m_view.camera().layout().rectOf(Area::whole(document.board().grid.size()));
    const QRect seen = QTransform::fromScale(width() / whole.width(), height() / whole.height())
                           .mapRect(QRectF(m_view.viewport()->rect()).translated(-whole.topLeft()))
                           .toAlignedRect() &
                       rect();
    QColor veil(theme.canvas);
    constexpr int veilAlpha = 110;
    veil.setAlpha(veilAlpha);
    for (const QRect& unseen : QRegion(rect()) - seen)
        painter.fillRect(unseen, veil);
    painter.setPen(QPen(QColor(theme.floor), 2));
    painter.drawRect(rect().adjusted(1, 1, -1, -1));
    painter.setPen(QColor(theme.text));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.setPen(QPen(palette().color(QPalette::Active, QPalette::Highlight), 2));
    painter.drawRect(seen);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    m_view.moveCamera([&](Camera& camera) {
        camera.centreOnShare({event->position().x() / width(), event->position().y() / height()});
    });
}

void Minimap::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        m_image = {};
}

} // namespace gridwright
