#include "cli/options/book_options.h"

#include "io/formats/book_limits.h"
#include "io/formats/length.h"

#include <QRegularExpression>

namespace gridwright {

namespace {

QMap<QString, QSizeF> namedPapers()
{
    return {{"a4", {210, 297}}, {"a5", {148, 210}}, {"letter", {215.9, 279.4}}, {"legal", {215.9, 355.6}}};
}

Option pageLengthOption(const QString& name, const QString& help)
{
    return {
        .name = name,
        .valueName = "LENGTH",
        .help = help,
        .accepts =
            [](const QString& value) {
                const std::optional<Length> length = lengthOfText(value);
                return length && length->millimetres <= limits::bookMillimetres;
            },
        .expects =
            QStringLiteral("a length with its unit, such as 0.5in or 12mm, up to %1mm").arg(limits::bookMillimetres)};
}

Option endPictureOption(const QString& name, const QString& help)
{
    return {.name = name, .valueName = "PICTURE", .help = help, .file = FileUse::Read};
}

} // namespace

bool isNameOfPaper(const QString& text)
{
    return namedPapers().contains(text.toLower());
}

std::optional<QSizeF> paperOfText(const QString& text)
{
    if (isNameOfPaper(text))
        return namedPapers().value(text.toLower());
    const auto match = QRegularExpression(QStringLiteral("^([^x×]+)[x×]([0-9., ]+)([^x×]+)$")).match(text.toLower());
    const std::optional<Length> height = lengthOfText(match.captured(2) + match.captured(3));
    // The width may have a unit of its own, as in 6in x 9in.
    std::optional<Length> width = lengthOfText(match.captured(1));
    if (!width)
        width = lengthOfText(match.captured(1).trimmed() + match.captured(3));
    const auto isValid = [](Length side) {
        return side.millimetres >= 1 && side.millimetres <= limits::bookMillimetres;
    };
    if (!width || !height || !isValid(*width) || !isValid(*height))
        return std::nullopt;
    return QSizeF(width->millimetres, height->millimetres);
}

QList<Option> bookPageOptions()
{
    return {{"per-page", "N", "Mazes on a page", {"1", "2", "4", "6"}},
            {.name = "paper",
             .valueName = "SIZE",
             .help = "a4, a5, letter, legal, or a trim size such as 6x9in; the system's unless given",
             .accepts = [](const QString& value) { return paperOfText(value).has_value(); },
             .expects = QStringLiteral("a4, a5, letter, legal, or a size such as 6x9in or 170x240mm, up to %1mm")
                            .arg(limits::bookMillimetres)},
            pageLengthOption("margin", "The margin on every side, such as 0.5in or 12mm"),
            pageLengthOption("gutter", "More margin on the inner side of facing pages"),
            pageLengthOption("bleed", "Paper that is cut off on every side"),
            {"title", "TEXT", "The title on the cover and on each page"},
            {"author", "TEXT", "A line on the cover"},
            {"font", "FAMILY", "The font of all text"},
            {"no-cover", {}, "Leave out the cover"},
            {"no-name-line", {}, "Leave out the line for a name"},
            {"grey", {}, "Print with no colour at all"},
            endPictureOption("start-picture", "A file, none, varied, mouse, rocket, bee or boat"),
            endPictureOption("goal-picture", "A file, none, varied, cheese, planet, flower or treasure")};
}

} // namespace gridwright
