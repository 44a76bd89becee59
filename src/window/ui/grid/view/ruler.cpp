#include "window/ui/grid/view/ruler.h"

#include <QPainter>

namespace gridwright {

namespace {

/// The first of 1, 2, 5, 10, 20, 50 and so on that is at least `least`.
int roundStep(double least)
{
    constexpr double maxStep = 1e6;
    for (int power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * power >= std::min(least, maxStep))
                return digit * power;
        }
    }
}

} // namespace

Ruler::Ruler(Qt::Orientation orientation, QWidget* parent)
    : QWidget(parent), m_isHorizontal(orientation == Qt::Horizontal)
{
}

QFont Ruler::numberFont() const
{
    constexpr double numberFontScale = 0.82;
    QFont small = font();
    small.setPointSizeF(QFontInfo(small).pointSizeF() * numberFontScale);
    return small;
}

int Ruler::thicknessFor(int count) const
{
    const QFontMetrics metrics(numberFont());
    return m_isHorizontal ? metrics.height() + 6 : metrics.horizontalAdvance(QString::number(std::max(count, 10))) + 12;
}

void Ruler::follow(const CellLayout& layout, int count, int marked)
{
    m_layout = layout;
    m_count = count;
    m_marked = marked;
    update();
}

void Ruler::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setFont(numberFont());
    const double origin = m_isHorizontal ? m_layout.origin().x() : m_layout.origin().y();
    const double room = m_isHorizontal ? painter.fontMetrics().horizontalAdvance(QString::number(m_count)) + 8
                                       : painter.fontMetrics().height() + 2;
    const auto placeOf = [&](int index) {
        const double first = origin + m_layout.middle(index) - room / 2;
        return m_isHorizontal ? QRectF(first, 1, room, height() - 2) : QRectF(2, first, width() - 4, room);
    };

    // Among thin walls the rooms are counted.
    const int pitch = m_layout.hasThinWalls() ? 2 : 1;
    const bool hasMark = m_marked >= 0 && m_marked < m_count && m_marked % pitch == pitch - 1;
    QColor quiet = palette().color(QPalette::WindowText);
    constexpr int numberAlpha = 175;
    quiet.setAlpha(numberAlpha);
    painter.setPen(quiet);
    const int step = roundStep(room / m_layout.scale() / pitch) * pitch;
    const int last = std::min(m_layout.indexAt((m_isHorizontal ? width() : height()) - origin), m_count - 1);
    for (int index = std::max(m_layout.indexAt(-origin), 0) / step * step + pitch - 1; index <= last; index += step) {
        if (!hasMark || !placeOf(index).intersects(placeOf(m_marked)))
            painter.drawText(placeOf(index), Qt::AlignCenter, QString::number(index / pitch));
    }
    if (hasMark) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().brush(QPalette::Active, QPalette::Highlight));
        painter.drawRoundedRect(placeOf(m_marked), 3, 3);
        painter.setPen(palette().color(QPalette::Active, QPalette::HighlightedText));
        painter.drawText(placeOf(m_marked), Qt::AlignCenter, QString::number(m_marked / pitch));
    }
}

} // namespace gridwright
