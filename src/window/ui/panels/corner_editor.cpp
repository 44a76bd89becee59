#include "window/ui/panels/corner_editor.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace gridwright {

namespace {

constexpr double handleRadius = 7;
constexpr double gripDistance = 3 * handleRadius;
constexpr double minKeyStep = 3;
constexpr int outsideShadeAlpha = 70;
constexpr int handleAlpha = 200;

} // namespace

CornerEditor::CornerEditor(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
}

void CornerEditor::setPicture(std::shared_ptr<const Picture> picture)
{
    if (m_grip || picture == m_picture)
        return;
    m_picture = std::move(picture);
    m_corners = m_picture && m_picture->found ? m_picture->found->corners.value_or(Quad()) : Quad();
    update();
}

QRectF CornerEditor::frame() const
{
    const QRectF available = QRectF(rect()).adjusted(handleRadius, handleRadius, -handleRadius, -handleRadius);
    QRectF fitted({}, QSizeF(m_picture->size).scaled(available.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(available.center());
    return fitted;
}

QPointF CornerEditor::pointOf(QPoint pixel) const
{
    return frame().topLeft() + (pixel + QPointF(0.5, 0.5)) * (frame().width() / m_picture->size.width());
}

void CornerEditor::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_picture)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QSize pixels = (frame().size() * devicePixelRatio()).toSize();
    painter.drawImage(frame(), m_picture->preview->scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));

    QPolygonF quad;
    for (const QPoint corner : m_corners)
        quad << pointOf(corner);
    QPainterPath around;
    around.addRect(frame());
    around.addPolygon(quad);
    painter.fillPath(around, QColor(0, 0, 0, outsideShadeAlpha));
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    painter.setPen(QPen(accent, 2));
    painter.drawPolygon(quad);
    for (std::size_t corner = 0; corner < m_corners.size(); ++corner) {
        painter.setBrush(corner == m_chosen && hasFocus() ? accent : QColor(255, 255, 255, handleAlpha));
        painter.drawEllipse(pointOf(m_corners[corner]), handleRadius - 1, handleRadius - 1);
    }
}

void CornerEditor::mousePressEvent(QMouseEvent* event)
{
    if (!m_picture || event->button() != Qt::LeftButton)
        return;
    const auto gripOf = [&](QPoint corner) { return pointOf(corner) - event->position(); };
    const auto* const nearest =
        std::ranges::min_element(m_corners, {}, [&](QPoint corner) { return gripOf(corner).manhattanLength(); });
    m_chosen = nearest - m_corners.data();
    // A press far from every corner moves the nearest corner to the pointer.
    m_grip = gripOf(*nearest).manhattanLength() < gripDistance ? gripOf(*nearest) : QPointF();
    mouseMoveEvent(event);
}

void CornerEditor::mouseMoveEvent(QMouseEvent* event)
{
    if (m_grip)
        moveChosenTo(event->position() + *m_grip);
}

void CornerEditor::mouseReleaseEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    if (!m_grip)
        return;
    m_grip.reset();
    if (m_picture->found && m_corners != m_picture->found->corners)
        emit cornersMoved();
}

void CornerEditor::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPointF step(int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
                       int{key == Qt::Key_Down} - int{key == Qt::Key_Up});
    if (key == Qt::Key_Space) {
        m_chosen = (m_chosen + 1) % m_corners.size();
        update();
        return;
    }
    if (!m_picture || step.isNull()) {
        QWidget::keyPressEvent(event);
        return;
    }
    moveChosenTo(pointOf(m_corners[m_chosen]) + step * std::max(minKeyStep, frame().width() / m_picture->size.width()));
    emit cornersMoved();
}

void CornerEditor::moveChosenTo(QPointF point)
{
    const QSize size = m_picture->size;
    const QPoint pixel = ((point - frame().topLeft()) * (size.width() / frame().width()) - QPointF(0.5, 0.5)).toPoint();
    m_corners[m_chosen] = {std::clamp(pixel.x(), 0, size.width() - 1), std::clamp(pixel.y(), 0, size.height() - 1)};
    update();
}

} // namespace gridwright
