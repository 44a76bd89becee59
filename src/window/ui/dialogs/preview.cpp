#include "window/ui/dialogs/preview.h"

#include "window/ui/grid/view/grid_view.h"

#include <QPainter>

namespace gridwright {

Preview::Preview(QWidget* parent) : QWidget(parent)
{
    constexpr QSize smallestPreview(340, 220);
    constexpr int redrawDelayMs = 30;
    setMinimumSize(smallestPreview);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_redrawTimer.setSingleShot(true);
    m_redrawTimer.setInterval(redrawDelayMs);
    connect(&m_redrawTimer, &QTimer::timeout, this, [this] {
        m_worker.start([make = m_make, available = size() * devicePixelRatio()](
                           const Control& control) { return make(available, control); },
                       [this](const Shown& shown) {
                           m_image = shown.image;
                           m_finding = shown.finding;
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
    m_redrawTimer.start();
}

QImage Preview::sheets(QSize available, const QPageLayout& layout, int count,
                       const std::function<void(QPainter&, const QRectF&, int)>& drawSheet)
{
    // The sheets are drawn large and then scaled down, so that small print and fine lines look as they do on paper.
    constexpr int dotsPerInch = 110;
    constexpr int gap = 24;
    const QRect paper = layout.fullRectPixels(dotsPerInch);
    const bool isStacked = paper.width() > paper.height();
    const QPoint step = isStacked ? QPoint(0, paper.height() + gap) : QPoint(paper.width() + gap, 0);
    QImage image((paper | paper.translated(step * (count - 1))).size() + QSize(2 * gap, 2 * gap),
                 QImage::Format_ARGB32_Premultiplied);
    constexpr double metresPerInch = 0.0254;
    image.setDotsPerMeterX(qRound(dotsPerInch / metresPerInch));
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < count; ++index) {
        const QPoint corner = step * index + QPoint(gap, gap);
        painter.fillRect(paper.translated(corner), Qt::white);
        drawSheet(painter, layout.paintRectPixels(dotsPerInch).translated(corner), index);
    }
    painter.end();
    return image.scaled(available, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

void Preview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), QColor(themeFor(palette()).canvas));
    QRect target({}, m_image.size().scaled(size(), Qt::KeepAspectRatio));
    target.moveCenter(rect().center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(target, m_image);
}

void Preview::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_make)
        m_redrawTimer.start();
}

} // namespace gridwright
