#pragma once

#include "io/formats/picture/picture.h"

#include <QWidget>

namespace gridwright {

/// Shows a picture as it was taken, with the maze's four corners to drag. Space chooses one for the arrow keys.
class CornerEditor : public QWidget {
    Q_OBJECT

public:
    explicit CornerEditor(QWidget* parent = nullptr);

    /// It needs a preview and corners, or is null.
    void setPicture(std::shared_ptr<const Picture> picture);
    const Quad& corners() const { return m_corners; }
    /// Where a pixel of the picture is shown.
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
    std::optional<QPointF> m_grip; ///< From the pointer to the corner that it drags.
};

} // namespace gridwright
