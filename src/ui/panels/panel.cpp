#include "ui/panels/panel.h"

#include <QEvent>
#include <QLabel>

namespace gridwright {

Panel::Panel(GridTabs& tabs) : m_tabs(tabs)
{
    connect(&tabs, &GridTabs::changed, this, [this] { setInSight(m_isInSight); });
}

void Panel::setInSight(bool inSight)
{
    m_isInSight = inSight;
    if (inSight)
        refresh();
}

void Panel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange || (event->type() == QEvent::PaletteChange && layout())) {
        restyle();
        setInSight(m_isInSight);
    }
}

bool Panel::showText(QLabel& label, const QString& text)
{
    const bool isNew = label.text() != text;
    label.setText(text);
    label.setVisible(!text.isEmpty());
    return isNew;
}

} // namespace gridwright
