#pragma once

#include "window/document/work/worker.h"

#include <QPageLayout>
#include <QTimer>
#include <QWidget>

#include <any>

namespace gridwright {

/// A picture of what a dialog would make, drawn in a worker.
class Preview : public QWidget {
    Q_OBJECT

public:
    struct Shown {
        QImage image;
        QString text;
        bool isGood = true; ///< If this is false, the text says what is wrong.
        std::any finding;   ///< Anything else that the dialog wants to know from the work.
    };
    /// This runs on another thread, and is given the available size in device pixels.
    using Maker = std::function<Shown(QSize, const Control&)>;

    explicit Preview(QWidget* parent = nullptr);

    /// Calls `make` after a short delay, and again whenever the widget is resized.
    void draw(Maker make);
    const Worker& worker() const { return m_worker; }
    /// Of the picture that is shown.
    const std::any& finding() const { return m_finding; }

    /// Draws white sheets side by side, as large as fits. `drawSheet` gets each sheet's area within the margins, and
    /// its index.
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
    std::any m_finding;
    QTimer m_redrawTimer;
    Worker m_worker;
};

} // namespace gridwright
