#pragma once

#include <QImage>
#include <QTimer>
#include <QWidget>

namespace gridwright {

class GridSession;
class GridView;

/// Shows the whole grid in a corner of its view, while the grid does not fit there. A click or a drag moves the view.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(GridView& view, GridSession& session);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void updatePlacement();
    double scale() const;

    GridView& m_view;
    GridSession& m_session;
    QImage m_image;       ///< The image is null while it is out of date.
    QTimer m_redrawTimer; ///< Redrawing is delayed, so that it does not slow the pen down.
};

} // namespace gridwright
