#pragma once

#include <QCoreApplication>
#include <QEvent>

#include <cstdlib>

/// Ends the program as soon as its first frame has been painted.
class ExitAfterPaint : public QObject {
public:
    /// Call this before the application is made.
    static void install()
    {
        qAddPreRoutine([] { QCoreApplication::instance()->installEventFilter(new ExitAfterPaint); });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        // The queued call runs once all widgets of this frame have been painted.
        if (event->type() == QEvent::Paint)
            QMetaObject::invokeMethod(
                this, [] { std::_Exit(0); }, Qt::QueuedConnection);
        return false;
    }
};
