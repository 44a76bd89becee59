#pragma once

#include "io/formats/length.h"

#include <QDoubleSpinBox>

namespace gridwright {

/// Holds millimetres, and also takes a length that is typed with another unit, such as 4in.
class LengthBox : public QDoubleSpinBox {
public:
    using QDoubleSpinBox::QDoubleSpinBox;

    QValidator::State validate(QString& text, int& position) const override
    {
        if (const std::optional<Length> length = lengthWithUnit(text))
            return length->millimetres >= minimum() && length->millimetres <= maximum() ? QValidator::Acceptable
                                                                                        : QValidator::Intermediate;
        // A unit may be half typed.
        const QValidator::State state = QDoubleSpinBox::validate(text, position);
        return state == QValidator::Invalid ? QValidator::Intermediate : state;
    }

    double valueFromText(const QString& text) const override
    {
        const std::optional<Length> length = lengthWithUnit(text);
        return length ? length->millimetres : QDoubleSpinBox::valueFromText(text);
    }

private:
    /// The box keeps its own suffix after whatever is typed.
    std::optional<Length> lengthWithUnit(const QString& text) const
    {
        return lengthOfText(text.endsWith(suffix()) ? text.chopped(suffix().size()) : text);
    }
};

} // namespace gridwright
