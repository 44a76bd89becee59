#pragma once

#include <QDoubleSpinBox>

namespace gridwright {

/// Shows a number without the zeros at its end.
class AmountBox : public QDoubleSpinBox {
public:
    using QDoubleSpinBox::QDoubleSpinBox;

    QString textFromValue(double amount) const override
    {
        return locale().toString(amount, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
    }
};

} // namespace gridwright
