#include "window/ui/announcements.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace gridwright {

namespace {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void sendAnnouncement(QWidget& source, const QString& text)
{
    QAccessibleAnnouncementEvent announcement(&source, text);
    QAccessible::updateAccessibility(&announcement);
}

#else

constexpr char notificationName[] = "notification";

QAccessibleInterface* notificationInterface(const QString& /*className*/, QObject* object)
{
    if (!object->isWidgetType() || object->objectName() != QLatin1String(notificationName))
        return nullptr;
    return new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Notification);
}

/// These versions of Qt pass no alert on to a screen reader on Linux. But screen readers also say a notification when
/// it appears, so each window gets a hidden one.
void sendAnnouncement(QWidget& source, const QString& text)
{
    QAccessible::installFactory(notificationInterface);
    auto* notification = source.window()->findChild<QWidget*>(notificationName, Qt::FindDirectChildrenOnly);
    if (!notification) {
        notification = new QWidget(source.window());
        notification->setObjectName(notificationName);
        notification->hide();
    }
    notification->setAccessibleName(text);
    QAccessibleEvent appearance(notification, QAccessible::ObjectShow);
    QAccessible::updateAccessibility(&appearance);
}

#endif

} // namespace

void announce(QWidget* widget)
{
    if (!QAccessible::isActive())
        return;
    QAccessibleEvent alert(widget, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
    sendAnnouncement(*widget, QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name));
}

} // namespace gridwright
