#include "window/ui/dialogs/preview.h"

#include "window/ui/grid/view/grid_view.h"

#include <QPainter>

namespace gridwright {

Preview::Preview(QWidget* parent) : QWidget(parent)
{
    constexpr QSize smallestPreview(340, 260);
    constexpr int redrawDelayMs = 30;
    setMinimumSize(smallestPreview);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_pause.setSingleShot(true);
    m_pause.setInterval(redrawDelayMs);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        m_worker.start(
            [make = m_make, room = size() * devicePixelRatio()](const Control& control) { return make(room, control); },
            [this](const Shown& shown) {
                m_image = shown.image;
                update();
                emit drawn(shown.text, shown.isGood);
            });
    });
    connect(&m_worker, &Worker::outOfMemory, this, [this] { emit drawn(Worker::outOfMemoryText(), false); });
}

void Preview::draw(Maker make)
{
    m_make = std::move(make);
    m_worker.cancel();
    m_pause.start();
}

QImage Preview::sheets(QSize room, const QPageLayout& layout, int count,
                       const std::function<void(QPainter&, const QRectF&, int)>& drawSheet)
{
    // Drawn large, so that small print and fine lines come out as on paper.
    constexpr int dotsAnInch = 110;
    constexpr int gap = 24;
    const QRect paper = layout.fullRectPixels(dotsAnInch);
    const bool isStacked = paper.width() > paper.height();
    const QPoint step = isStacked ? QPoint(0, paper.height() + gap) : QPoint(paper.width() + gap, 0);
    QImage image((paper | paper.translated(step * (count - 1))).size() + QSize(2 * gap, 2 * gap),
                 QImage::Format_ARGB32_Premultiplied);
    constexpr double metresPerInch = 0.0254;
    image.setDotsPerMeterX(qRound(dotsAnInch / metresPerInch));
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < count; ++index) {
        const QPoint corner = step * index + QPoint(gap, gap);
        painter.fillRect(paper.translated(corner), Qt::white);
        drawSheet(painter, layout.paintRectPixels(dotsAnInch).translated(corner), index);
    }
    painter.end();
    return image.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

void Preview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), QColor(themeFor(palette()).canvas));
    QRect place({}, m_image.size().scaled(size(), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(place, m_image);
}

void Preview::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_make)
        m_pause.start();
}

} // namespace gridwright
