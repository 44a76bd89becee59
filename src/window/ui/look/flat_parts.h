#pragma once

#include <QStyleOption>

class QPainter;

namespace gridwright {

/// Draws the parts of controls for FlatStyle, in the rectangle, the state and the palette of one option.
class FlatParts {
public:
    FlatParts(QPainter& painter, const QStyleOption& option) : m_painter(painter), m_option(option) {}

    bool isDefaultButton() const;

    void drawButton();
    void drawToolButton(bool isSuggested);
    void drawField();
    void drawFrame();
    void drawFocusRing();
    void drawCheckBox();
    void drawArrow(const QRect& within, Qt::ArrowType direction);
    void drawTab();
    void drawTabClose();
    void drawHeader();
    void drawMenuPanel();
    void drawMenuBarItem(bool underlinesKey);
    /// Draws a thin line along one side.
    void drawEdge(Qt::Edge edge);
    void drawSeparator();
    void drawSplitter();
    void drawScrollBar(const QRect& handle);
    void drawSlider(const QRect& handle);
    void drawProgressGroove();
    void drawProgress();

private:
    bool has(QStyle::StateFlag flag) const { return m_option.state.testFlag(flag); }
    bool isHovered() const { return has(QStyle::State_Enabled) && has(QStyle::State_MouseOver); }
    bool showsKeyboardFocus() const { return has(QStyle::State_HasFocus) && has(QStyle::State_KeyboardFocusChange); }
    QColor colour(QPalette::ColorRole role) const { return m_option.palette.color(role); }
    QColor accent() const { return m_option.palette.color(QPalette::Active, QPalette::Highlight); }
    /// Moves the colour towards that of text. A weight of 256 would give the colour of text.
    QColor shaded(const QColor& base, unsigned weight) const;
    QColor border() const;
    /// Darkens the colour while the control is hovered or pressed.
    QColor withFeedback(const QColor& base) const;
    /// A transparent colour leaves that part out.
    void drawBox(const QRectF& rect, const QColor& fill, const QColor& outline, double radius = 5);
    void drawStroke(const QPolygonF& points, const QColor& pen);

    QPainter& m_painter;
    const QStyleOption& m_option;
};

} // namespace gridwright
