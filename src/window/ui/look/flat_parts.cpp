#include "window/ui/look/flat_parts.h"

#include "render/scene/theme.h"
#include "window/ui/look/icons.h"

#include <QPainter>

namespace gridwright {

namespace {

// These are weights for mixed(), out of 256.
constexpr unsigned hoverWeight = 16;
constexpr unsigned pressWeight = 34;
constexpr unsigned borderWeight = 42;
constexpr unsigned strongBorderWeight = 100;
constexpr unsigned checkedWeight = 72;

} // namespace

QColor FlatParts::shaded(const QColor& base, unsigned weight) const
{
    return mixed(base.rgb(), m_option.palette.color(QPalette::Active, QPalette::WindowText).rgb(), weight);
}

QColor FlatParts::border() const
{
    return shaded(colour(QPalette::Window), borderWeight);
}

QColor FlatParts::withFeedback(const QColor& base) const
{
    if (has(QStyle::State_Sunken))
        return shaded(base, pressWeight);
    return isHovered() ? shaded(base, hoverWeight) : base;
}

void FlatParts::drawBox(const QRectF& rect, const QColor& fill, const QColor& outline, double radius)
{
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(outline);
    m_painter.setBrush(fill);
    m_painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    m_painter.restore();
}

void FlatParts::drawStroke(const QPolygonF& points, const QColor& pen)
{
    constexpr double strokeWidth = 1.5;
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QPen(pen, strokeWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.drawPolyline(points);
    m_painter.restore();
}

bool FlatParts::isDefaultButton() const
{
    const auto* const button = qstyleoption_cast<const QStyleOptionButton*>(&m_option);
    return button && button->features.testFlag(QStyleOptionButton::DefaultButton) && has(QStyle::State_Enabled);
}

void FlatParts::drawButton()
{
    if (isDefaultButton()) {
        drawBox(m_option.rect, withFeedback(accent()), showsKeyboardFocus() ? colour(QPalette::WindowText) : accent());
        return;
    }
    const QColor fill = colour(has(QStyle::State_Enabled) ? QPalette::Button : QPalette::Window);
    drawBox(m_option.rect, withFeedback(fill), showsKeyboardFocus() ? accent() : border());
}

void FlatParts::drawToolButton(bool isSuggested)
{
    if (has(QStyle::State_On)) {
        const QColor fill = mixed(colour(QPalette::Window).rgb(), accent().rgb(), checkedWeight);
        drawBox(m_option.rect, withFeedback(fill), fill);
    } else if (has(QStyle::State_AutoRaise)) {
        drawBox(m_option.rect, withFeedback(colour(QPalette::Window)), Qt::transparent);
    } else {
        drawButton();
    }
    if (isSuggested && has(QStyle::State_Enabled))
        drawBox(m_option.rect, Qt::transparent, accent());
}

void FlatParts::drawField()
{
    const auto* const frame = qstyleoption_cast<const QStyleOptionFrame*>(&m_option);
    if (frame && frame->lineWidth == 0)
        m_painter.fillRect(m_option.rect, m_option.palette.base());
    else
        drawBox(m_option.rect, colour(QPalette::Base), has(QStyle::State_HasFocus) ? accent() : border(), 4);
}

void FlatParts::drawFrame()
{
    drawBox(m_option.rect, Qt::transparent, has(QStyle::State_HasFocus) ? accent() : border(), 1);
}

void FlatParts::drawFocusRing()
{
    if (has(QStyle::State_KeyboardFocusChange))
        drawBox(m_option.rect, Qt::transparent, accent(), 3);
}

void FlatParts::drawCheckBox()
{
    const QRectF box = m_option.rect;
    if (!has(QStyle::State_On)) {
        const unsigned weight = has(QStyle::State_Enabled) ? strongBorderWeight : borderWeight;
        drawBox(box, withFeedback(colour(QPalette::Base)), shaded(colour(QPalette::Window), weight), 3);
        return;
    }
    const QColor fill = has(QStyle::State_Enabled) ? withFeedback(accent()) : border();
    drawBox(box, fill, fill, 3);
    const auto at = [&box](double x, double y) { return box.topLeft() + QPointF(x * box.width(), y * box.height()); };
    drawStroke({at(0.25, 0.52), at(0.43, 0.7), at(0.75, 0.32)},
               m_option.palette.color(QPalette::Active, QPalette::HighlightedText));
}

void FlatParts::drawArrow(const QRect& within, Qt::ArrowType direction)
{
    constexpr double halfWidth = 3.2;
    const double sign = direction == Qt::UpArrow || direction == Qt::LeftArrow ? -1 : 1;
    const bool isVertical = direction == Qt::UpArrow || direction == Qt::DownArrow;
    const QPointF ahead = (isVertical ? QPointF(0, sign) : QPointF(sign, 0)) * halfWidth / 2;
    const QPointF aside = isVertical ? QPointF(halfWidth, 0) : QPointF(0, halfWidth);
    const QPointF centre = QRectF(within).center();
    drawStroke({centre - ahead - aside, centre + ahead, centre - ahead + aside}, colour(QPalette::WindowText));
}

void FlatParts::drawTab()
{
    constexpr int underlineHeight = 2;
    const QRect& rect = m_option.rect;
    m_painter.fillRect(rect, isHovered() ? shaded(colour(QPalette::Window), hoverWeight) : colour(QPalette::Window));
    drawEdge(Qt::BottomEdge);
    if (has(QStyle::State_Selected))
        m_painter.fillRect(rect.adjusted(0, rect.height() - underlineHeight, 0, 0), accent());
}

void FlatParts::drawTabClose()
{
    if (has(QStyle::State_Raised) || has(QStyle::State_Sunken))
        drawBox(m_option.rect, shaded(colour(QPalette::Window), pressWeight), Qt::transparent, 4);
    iconNamed("close").paint(&m_painter, m_option.rect.adjusted(1, 1, -1, -1));
}

void FlatParts::drawHeader()
{
    m_painter.fillRect(m_option.rect, m_option.palette.window());
    drawEdge(Qt::BottomEdge);
}

void FlatParts::drawMenuPanel()
{
    m_painter.fillRect(m_option.rect, shaded(colour(QPalette::Window), strongBorderWeight));
    m_painter.fillRect(m_option.rect.adjusted(1, 1, -1, -1), m_option.palette.base());
}

void FlatParts::drawMenuBarItem(bool underlinesKey)
{
    const auto* const item = qstyleoption_cast<const QStyleOptionMenuItem*>(&m_option);
    if (!item)
        return;
    m_painter.fillRect(item->rect, item->palette.window());
    if (has(QStyle::State_Selected))
        drawBox(item->rect, shaded(colour(QPalette::Window), pressWeight), Qt::transparent, 4);
    m_painter.setPen(colour(QPalette::WindowText));
    m_painter.drawText(item->rect, Qt::AlignCenter | (underlinesKey ? Qt::TextShowMnemonic : Qt::TextHideMnemonic),
                       item->text);
}

void FlatParts::drawEdge(Qt::Edge edge)
{
    QRect line = m_option.rect;
    switch (edge) {
    case Qt::TopEdge: line.setHeight(1); break;
    case Qt::LeftEdge: line.setWidth(1); break;
    case Qt::BottomEdge: line.setTop(line.bottom()); break;
    case Qt::RightEdge: line.setLeft(line.right()); break;
    }
    m_painter.fillRect(line, border());
}

void FlatParts::drawSeparator()
{
    constexpr int inset = 5;
    const QRect& rect = m_option.rect;
    const QRect line = has(QStyle::State_Horizontal)
                           ? QRect(rect.center().x(), rect.top() + inset, 1, rect.height() - 2 * inset)
                           : QRect(rect.left() + inset, rect.center().y(), rect.width() - 2 * inset, 1);
    m_painter.fillRect(line, border());
}

void FlatParts::drawSplitter()
{
    m_painter.fillRect(m_option.rect, isHovered() ? accent() : border());
}

void FlatParts::drawScrollBar(const QRect& handle)
{
    constexpr int inset = 2;
    constexpr unsigned restingWeight = 70;
    m_painter.fillRect(m_option.rect, m_option.palette.window());
    if (handle == m_option.rect)
        return;
    const QRectF bar = handle.adjusted(inset, inset, -inset, -inset);
    const QColor fill = shaded(colour(QPalette::Window), isHovered() ? strongBorderWeight : restingWeight);
    drawBox(bar, fill, Qt::transparent, std::min(bar.width(), bar.height()) / 2);
}

void FlatParts::drawSlider(const QRect& handle)
{
    constexpr double trackWidth = 5;
    constexpr double knobRadius = 7;
    const QRectF rect = m_option.rect;
    const QPointF knob = QRectF(handle).center();
    const QColor filled = has(QStyle::State_Enabled) ? accent() : border();
    QRectF track(rect.left(), knob.y() - trackWidth / 2, rect.width(), trackWidth);
    drawBox(track, border(), Qt::transparent, 2);
    track.setRight(knob.x());
    drawBox(track, filled, Qt::transparent, 2);
    drawBox({knob - QPointF(knobRadius, knobRadius), QSizeF(2 * knobRadius, 2 * knobRadius)}, filled,
            showsKeyboardFocus() ? colour(QPalette::WindowText) : colour(QPalette::Window), knobRadius);
}

void FlatParts::drawProgressGroove()
{
    drawBox(m_option.rect, colour(QPalette::Base), border(), 4);
}

void FlatParts::drawProgress()
{
    const auto* const bar = qstyleoption_cast<const QStyleOptionProgressBar*>(&m_option);
    if (!bar)
        return;
    QRectF done = bar->rect;
    // Work that cannot tell its progress fills the whole bar with a pale colour.
    if (bar->maximum <= bar->minimum) {
        drawBox(done, mixed(colour(QPalette::Base).rgb(), accent().rgb(), checkedWeight), Qt::transparent, 4);
        return;
    }
    done.setWidth(done.width() * std::max(bar->progress - bar->minimum, 0) / (bar->maximum - bar->minimum));
    drawBox(done, accent(), Qt::transparent, 4);
}

} // namespace gridwright
