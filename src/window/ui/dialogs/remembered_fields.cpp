#include "window/ui/dialogs/remembered_fields.h"

#include "window/document/settings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMetaProperty>
#include <QSpinBox>

namespace gridwright {

void rememberFields(QDialog& dialog, const QString& group)
{
    for (QWidget* field : dialog.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        const bool isComboBox = qobject_cast<QComboBox*>(field);
        const bool isList = isComboBox || qobject_cast<QListWidget*>(field);
        const bool holdsValue = isList || qobject_cast<QAbstractSpinBox*>(field) || qobject_cast<QLineEdit*>(field) ||
                                qobject_cast<QCheckBox*>(field);
        if (!holdsValue || field->property("isForgotten").toBool())
            continue;
        const QString key = group + u'/' + field->objectName();
        const QMetaObject& type = *field->metaObject();
        const QMetaProperty value =
            isList ? type.property(type.indexOfProperty(isComboBox ? "currentIndex" : "currentRow"))
                   : type.userProperty();
        if (const QVariant stored = Settings().value(key);
            stored.isValid() && (!isList || stored.toUInt() < field->property("count").toUInt()))
            value.write(field, stored);
        QObject::connect(&dialog, &QDialog::finished, field, [=] { Settings().store(key, value.read(field)); });
    }
}

} // namespace gridwright
