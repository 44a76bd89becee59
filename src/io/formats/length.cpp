#include "io/formats/length.h"

#include <QRegularExpression>

namespace gridwright {

std::optional<Length> lengthOfText(const QString& text)
{
    // A comma before three digits may separate thousands, so it is accepted only after a 0.
    static const QRegularExpression pattern(
        R"(^(\d{1,9}(?:\.\d*|,\d{1,2})?|\.\d+|0,\d+) ?(mm|cm|in|inch|inches|"|pt|)$)");
    const QRegularExpressionMatch match = pattern.match(text.trimmed().toLower());
    if (!match.hasMatch())
        return std::nullopt;
    const double number = match.captured(1).replace(u',', u'.').toDouble();
    const QString unit = match.captured(2);
    if (unit.isEmpty())
        return number == 0 ? std::optional(Length()) : std::nullopt;
    if (unit == u"mm" || unit == u"cm")
        return Length{unit == u"cm" ? number * 10 : number};
    return unit == u"pt" ? Length::ofPoints(number) : Length::ofInches(number);
}

QString lengthText(Length length)
{
    return QString::number(length.millimetres, 'g', 6) + QStringLiteral("mm");
}

} // namespace gridwright
