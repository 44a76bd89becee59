#pragma once

#include "window/document/work/worker.h"

#include <QPageLayout>
#include <QTimer>
#include <QWidget>

namespace gridwright {

/// A picture of what a dialog would make, drawn in a worker.
class Preview : public QWidget {
    Q_OBJECT

public:
    struct Shown {
        QImage image;
        QString text;
        bool isGood = true; ///< Else the text says what is wrong.
    };
    /// It runs on another thread, and gets the room in device pixels.
    using Maker = std::function<Shown(QSize, const Control&)>;

    explicit Preview(QWidget* parent = nullptr);

    /// A moment later, and again whenever the room changes.
    void draw(Maker make);
    const Worker& worker() const { return m_worker; }

    /// White sheets side by side, as large as fits. `drawSheet` gets each one's index and the part within its margins.
    static QImage sheets(QSize available, const QPageLayout& layout, int count,
                         const std::function<void(QPainter&, const QRectF&, int)>& drawSheet);

signals:
    void drawn(const QString& text, bool isGood);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Maker m_make;
    QImage m_image;
    QTimer m_redrawTimer;
    Worker m_worker;
};

} // namespace gridwright
