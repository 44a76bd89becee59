#pragma once

#include <QLabel>
#include <QPainter>

namespace gridwright {

/// A label of one line that ends its text with dots if that does not fit.
class ElidedLabel : public QLabel {
public:
    using QLabel::QLabel;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QRect area = contentsRect();
        QPainter(this).drawText(area, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
    }
};

} // namespace gridwright
