#include "window/ui/grid/view/ruler.h"

#include <QPainter>

namespace gridwright {

namespace {

/// Returns the first of 1, 2, 5, 10, 20, 50 and so on that is at least `least`.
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

void Ruler::follow(const CellLayout& layout, const Tiling& tiling, int count, int highlighted)
{
    m_tiling = tiling;
    m_layout = layout;
    m_count = count;
    m_highlighted = highlighted;
    update();
}

void Ruler::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setFont(numberFont());
    const double origin = m_isHorizontal ? m_layout.origin().x() : m_layout.origin().y();
    const double labelLength = m_isHorizontal ? painter.fontMetrics().horizontalAdvance(QString::number(m_count)) + 8
                                              : painter.fontMetrics().height() + 2;
    const auto labelRect = [&](int index) {
        const double first = origin + m_layout.middle(index) - labelLength / 2;
        return m_isHorizontal ? QRectF(first, 1, labelLength, height() - 2)
                              : QRectF(2, first, width() - 4, labelLength);
    };

    // In a maze of rooms, the numbers count rooms instead of cells.
    const int pitch = m_tiling.pitch();
    const bool hasHighlight = m_highlighted >= 0 && m_highlighted < m_count && m_highlighted % pitch == pitch - 1;
    QColor numberColour = palette().color(QPalette::WindowText);
    constexpr int numberAlpha = 175;
    numberColour.setAlpha(numberAlpha);
    painter.setPen(numberColour);
    const int step = roundStep(labelLength / m_layout.scale() / pitch) * pitch;
    const int last = std::min(m_layout.indexAt((m_isHorizontal ? width() : height()) - origin), m_count - 1);
    for (int index = std::max(m_layout.indexAt(-origin), 0) / step * step + pitch - 1; index <= last; index += step) {
        if (!hasHighlight || !labelRect(index).intersects(labelRect(m_highlighted)))
            painter.drawText(labelRect(index), Qt::AlignCenter, QString::number(index / pitch));
    }
    if (hasHighlight) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().brush(QPalette::Active, QPalette::Highlight));
        painter.drawRoundedRect(labelRect(m_highlighted), 3, 3);
        painter.setPen(palette().color(QPalette::Active, QPalette::HighlightedText));
        painter.drawText(labelRect(m_highlighted), Qt::AlignCenter, QString::number(m_highlighted / pitch));
    }
}

} // namespace gridwright
