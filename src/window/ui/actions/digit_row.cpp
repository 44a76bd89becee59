#include "window/ui/actions/digit_row.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace gridwright {

namespace {

std::optional<Qt::Key> digitOf(const QKeyEvent& event)
{
    // The scan codes of the digit row. X11 and Wayland add 8 to the keyboard's own.
#ifdef Q_OS_WIN
    constexpr quint32 keyOfOne = 2;
#else
    constexpr quint32 keyOfOne = 10;
#endif
    constexpr quint32 keyOfZero = keyOfOne + 9;
    const quint32 code = event.nativeScanCode();
    if (code < keyOfOne || code > keyOfZero || event.modifiers() != Qt::ControlModifier)
        return std::nullopt;
    return code == keyOfZero ? Qt::Key_0 : static_cast<Qt::Key>(Qt::Key_1 + code - keyOfOne);
}

} // namespace

DigitRow::DigitRow(QWidget& window) : QObject(&window), m_window(window)
{
#ifndef Q_OS_DARWIN
    qApp->installEventFilter(this);
#endif
}

bool DigitRow::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const std::optional<Qt::Key> digit = digitOf(static_cast<QKeyEvent&>(*event));
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (!digit || !widget || widget->window() != &m_window)
        return false;
    for (QAction* action : m_window.findChildren<QAction*>()) {
        if (action->shortcut() != QKeySequence(Qt::CTRL | *digit))
            continue;
        if (event->type() == QEvent::KeyPress && action->isEnabled())
            action->trigger();
        event->accept();
        return true;
    }
    return false;
}

} // namespace gridwright
