#include "io/formats/picture/map_values.h"

#include <QRegularExpression>

#include <cmath>

namespace gridwright {

namespace {

/// The list is empty unless the text is only numbers.
QList<double> coordinatesOf(QString text)
{
    static const QRegularExpression decoration(QStringLiteral(R"([()\[\]]|\b(x|y|yaw)\b\s*[:=]?|m\b)"),
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression wideSeparator(QStringLiteral(R"(\s*;\s*|\s*,?\s+(,\s*)?)"));
    constexpr char16_t minusSign = 0x2212;
    text = text.remove(decoration).replace(minusSign, u'-').trimmed();
    // A comma is a decimal sign only if something else parts the numbers.
    const QStringList words = text.contains(wideSeparator) ? text.split(wideSeparator) : text.split(u',');
    QList<double> numbers;
    for (QString word : words) {
        bool isNumber = false;
        numbers << word.replace(u',', u'.').toDouble(&isNumber);
        constexpr double farthest = 1e12;
        if (!isNumber || !(std::abs(numbers.back()) <= farthest))
            return {};
    }
    return numbers;
}

} // namespace

std::optional<Point> worldPointOf(const QString& text)
{
    const QList<double> numbers = coordinatesOf(text);
    return numbers.size() == 2 ? std::optional(Point{numbers[0], numbers[1]}) : std::nullopt;
}

std::optional<MapScale> withOrigin(MapScale scale, const QString& text)
{
    const QList<double> numbers = coordinatesOf(text);
    if (numbers.size() != 2 && numbers.size() != 3)
        return std::nullopt;
    scale.origin = {numbers[0], numbers[1]};
    scale.yaw = numbers.value(2, scale.yaw);
    return scale;
}

} // namespace gridwright
