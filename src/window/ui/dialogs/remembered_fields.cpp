#include "window/ui/dialogs/remembered_fields.h"

#include "window/document/settings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMetaProperty>
#include <QSpinBox>

namespace gridwright {

void rememberFields(QDialog& dialog, const QString& group)
{
    for (QWidget* field : dialog.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        auto* const list = qobject_cast<QComboBox*>(field);
        const bool holdsValue = list || qobject_cast<QSpinBox*>(field) || qobject_cast<QLineEdit*>(field) ||
                                qobject_cast<QCheckBox*>(field);
        if (!holdsValue || field->property("isForgotten").toBool())
            continue;
        const QString key = group + u'/' + field->objectName();
        const QMetaProperty value =
            list ? field->metaObject()->property(field->metaObject()->indexOfProperty("currentIndex"))
                 : field->metaObject()->userProperty();
        if (const QVariant stored = Settings().value(key);
            stored.isValid() && (!list || stored.toUInt() < static_cast<unsigned>(list->count())))
            value.write(field, stored);
        QObject::connect(&dialog, &QDialog::finished, field, [=] { Settings().store(key, value.read(field)); });
    }
}

} // namespace gridwright
