#include "window/ui/grid/view/heat_scale.h"

#include "io/messages/job_messages.h"
#include "render/scene/theme.h"

#include <QPainter>

namespace gridwright {

HeatScale::HeatScale(GridSession& session)
{
    setFixedHeight(fontMetrics().height() + 10);
    connect(&session.heat(), &Activity::changed, this, [this, &session] {
        const auto trace = session.heat().value();
        const Counting counting(session.document().board());
        m_farthest = trace && *trace ? std::max(counting.distance((*trace)->farthest()), 1.0) : 0;
        setVisible(m_farthest > 0);
        update();
    });
    hide();
}

void HeatScale::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int parts = 4;
    QPainter painter(this);
    QRect bar = rect().adjusted(8, 3, -8, -3);
    QRect title;
    painter.drawText(bar, Qt::AlignVCenter, tr("Cost from the start:"), &title);
    bar.setLeft(title.right() + 8);
    QLinearGradient colours(bar.topLeft(), bar.topRight());
    for (int part = 0; part <= parts; ++part)
        colours.setColorAt(part / double{parts}, QColor(heatColour(part / double{parts})));
    painter.fillRect(bar, colours);
    painter.setPen(Qt::black);
    for (int part = 0; part <= parts; ++part) {
        const QString text = costText(std::round(m_farthest * part / parts * 10) / 10);
        const int spare = bar.width() - 8 - fontMetrics().horizontalAdvance(text);
        painter.drawText(bar.adjusted(4 + spare * part / parts, 0, 0, 0), Qt::AlignVCenter, text);
    }
}

} // namespace gridwright
