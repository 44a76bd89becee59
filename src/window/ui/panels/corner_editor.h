#pragma once

#include "io/formats/picture/picture.h"

#include <QWidget>

namespace gridwright {

/// Shows the original picture, with the maze's four corners to drag. Space chooses the corner that the arrow keys move.
class CornerEditor : public QWidget {
    Q_OBJECT

public:
    explicit CornerEditor(QWidget* parent = nullptr);

    /// The picture must have a preview and corners, or be null.
    void setPicture(std::shared_ptr<const Picture> picture);
    const Quad& corners() const { return m_corners; }
    /// Returns the point in this widget at which a pixel of the picture is shown.
    QPointF pointOf(QPoint pixel) const;

    QSize sizeHint() const override { return {240, 240}; }
    QSize minimumSizeHint() const override { return {100, 100}; }

signals:
    void cornersMoved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF frame() const;
    void moveChosenTo(QPointF point);

    std::shared_ptr<const Picture> m_picture;
    Quad m_corners;
    std::size_t m_chosen = 0;
    std::optional<QPointF> m_grip; ///< This is the offset from the pointer to the corner that it drags.
};

} // namespace gridwright
