#include "render/book/end_pictures.h"

#include "render/icons/icon_drawing.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>
#include <QPainter>

namespace gridwright {

namespace {

class EndPictureText {
    Q_DECLARE_TR_FUNCTIONS(EndPictureText)
};

struct EndDrawing {
    const char* name;
    const char* title;
    const char*
        shapes; ///< SVG elements in a square of 100. Unless they say otherwise, they are white with a black line.
};

/// Each start is followed by its goal.
constexpr std::array<EndDrawing, 8> endDrawings{{
    {"mouse", QT_TRANSLATE_NOOP("EndPictureText", "Mouse"),
     R"svg(<circle cx="24" cy="30" r="20" fill="#d9d9de"/><circle cx="76" cy="30" r="20" fill="#d9d9de"/>
        <g fill="#f7b6c2" stroke="none"><circle cx="24" cy="30" r="11"/><circle cx="76" cy="30" r="11"/></g>
        <path d="M50 32C70 32 80 48 76 62C72 76 58 90 50 90C42 90 28 76 24 62C20 48 30 32 50 32Z" fill="#d9d9de"/>
        <path d="M36 76L10 72M38 82L14 88M64 76L90 72M62 82L86 88" stroke-width="2"/>
        <g fill="#000" stroke="none"><circle cx="39" cy="58" r="4"/><circle cx="61" cy="58" r="4"/></g>
        <circle cx="50" cy="85" r="6" fill="#f7b6c2"/>)svg"},
    {"cheese", QT_TRANSLATE_NOOP("EndPictureText", "Cheese"),
     R"svg(<path d="M6 48L62 16Q86 24 94 44Z" fill="#ffe79a"/>
        <path d="M6 48L94 44V80L6 86V73A7 7 0 0 0 6 59Z" fill="#ffd04d"/>
        <g fill="#e9a81c" stroke-width="2.4"><circle cx="34" cy="68" r="8"/><circle cx="58" cy="58" r="5"/>
        <circle cx="77" cy="68" r="6.5"/><ellipse cx="62" cy="33" rx="8" ry="4"/></g>)svg"},
    {"rocket", QT_TRANSLATE_NOOP("EndPictureText", "Rocket"),
     R"svg(<g transform="rotate(40 50 50)"><path d="M41 74Q38 90 50 104Q62 90 59 74Z" fill="#ffc240"/>
        <path d="M34 48L19 68V83L37 72M66 48L81 68V83L63 72" fill="#ef6a5b"/>
        <path d="M50 -4C70 14 72 46 62 75H38C28 46 30 14 50 -4Z"/>
        <path d="M50 -4Q60 5 64 18H36Q40 5 50 -4Z" fill="#ef6a5b"/><circle cx="50" cy="38" r="8.5" fill="#9fd4f5"/></g>)svg"},
    {"planet", QT_TRANSLATE_NOOP("EndPictureText", "Planet"),
     R"svg(<g transform="rotate(-22 50 50)"><ellipse cx="50" cy="50" rx="49" ry="17" fill="#ffe79a"/>
        <ellipse cx="50" cy="48" rx="37" ry="9"/><circle cx="50" cy="50" r="29" fill="#9fd4f5"/>
        <path d="M27 34Q48 42 73 34" fill="none" stroke-width="2.2"/>
        <path d="M1 50A49 17 0 0 0 99 50L87 48A37 9 0 0 1 13 48Z" fill="#ffe79a" stroke="none"/>
        <path d="M1 50A49 17 0 0 0 99 50M87 48A37 9 0 0 1 13 48" fill="none"/></g>)svg"},
    {"bee", QT_TRANSLATE_NOOP("EndPictureText", "Bee"),
     R"svg(<g fill="#dff1fc"><ellipse cx="34" cy="27" rx="12" ry="19" transform="rotate(-28 34 27)"/>
        <ellipse cx="55" cy="25" rx="12" ry="19" transform="rotate(14 55 25)"/></g>
        <path d="M16 58L3 64L16 69Z" fill="#000"/><ellipse cx="52" cy="63" rx="38" ry="25" fill="#ffd04d"/>
        <path d="M29 43Q23 63 29 83L37 86Q31 63 37 40ZM49 38Q44 63 49 88L57 88Q52 63 57 38Z" fill="#000"/>
        <path d="M76 43Q78 30 88 27M72 70Q78 75 84 69" fill="none" stroke-width="2.6"/>
        <g fill="#000" stroke="none"><circle cx="75" cy="57" r="4"/><circle cx="89" cy="27" r="4"/></g>)svg"},
    {"flower", QT_TRANSLATE_NOOP("EndPictureText", "Flower"),
     R"svg(<path d="M50 60V96"/><path d="M50 92Q54 72 80 74Q74 94 50 92ZM50 92Q46 74 22 76Q28 94 50 92Z" fill="#9bd98a"/>
        <g fill="#f7b6c2"><circle cx="50" cy="17" r="13"/><circle cx="69" cy="31" r="13"/><circle cx="62" cy="53" r="13"/>
        <circle cx="38" cy="53" r="13"/><circle cx="31" cy="31" r="13"/></g><circle cx="50" cy="37" r="12" fill="#ffd04d"/>)svg"},
    {"boat", QT_TRANSLATE_NOOP("EndPictureText", "Boat"),
     R"svg(<path d="M48 4V68"/><path d="M48 8Q78 28 86 60H48Z"/><path d="M41 20L14 60H41Z" fill="#ef6a5b"/>
        <path d="M8 68H92L78 87H22Z" fill="#d9a066"/>
        <path d="M5 93Q14 85 23 93T41 93T59 93T77 93T95 93" fill="none" stroke="#2f8fd0"/>)svg"},
    {"treasure", QT_TRANSLATE_NOOP("EndPictureText", "Treasure"),
     R"svg(<path d="M8 48Q8 18 32 18H68Q92 18 92 48V86H8Z" fill="#d9a066"/>
        <path d="M22 20V86H32V18ZM78 20V86H68V18Z" fill="#ffd04d"/><path d="M8 48H92"/>
        <rect x="41" y="40" width="18" height="23" rx="3" fill="#ffd04d"/><path d="M50 48V55"/>)svg"},
}};

const EndDrawing* endDrawingNamed(const QString& name)
{
    const auto* const found =
        std::ranges::find_if(endDrawings, [&name](const EndDrawing& each) { return name == QLatin1String(each.name); });
    return found == endDrawings.end() ? nullptr : found;
}

} // namespace

QStringList endPictureNames()
{
    QStringList names{variedEndPicture};
    for (const EndDrawing& drawing : endDrawings)
        names << drawing.name;
    return names;
}

QString endPictureTitle(const QString& name)
{
    const EndDrawing* const drawing = endDrawingNamed(name);
    return drawing ? EndPictureText::tr(drawing->title) : EndPictureText::tr("Varied");
}

Expected<EndPicture, QString> endPictureOf(QByteArray bytes)
{
    // This gives more than 600 pixels an inch.
    constexpr QSize largest(480, 480);
    QBuffer file(&bytes);
    QImageReader reader(&file);
    reader.setAutoTransform(true);
    if (reader.format().startsWith("svg"))
        reader.setScaledSize(reader.size().scaled(largest, Qt::KeepAspectRatio));
    QImage picture = reader.read();
    if (picture.isNull())
        return EndPictureText::tr("This is no picture that can be read. Choose a PNG, JPEG or SVG file.");
    if (picture.width() > largest.width() || picture.height() > largest.height()) {
        const QSize reduced = picture.size().scaled(largest, Qt::KeepAspectRatio).expandedTo({1, 1});
        picture = picture.scaled(reduced, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    // Many print shops refuse transparency.
    QImage onPaper(picture.size(), QImage::Format_RGB32);
    onPaper.fill(Qt::white);
    QPainter(&onPaper).drawImage(onPaper.rect(), picture);
    return EndPicture{.own = onPaper};
}

EndPicture endPictureFor(const BookSettings& settings, int maze, Role role)
{
    const EndPicture& chosen = role == Role::Start ? settings.startPicture : settings.goalPicture;
    if (chosen.name != QLatin1String(variedEndPicture))
        return chosen;
    return {.name = endDrawings[(2 * maze + (role == Role::Start ? 0 : 1)) % endDrawings.size()].name};
}

void drawEndPicture(QPainter& painter, const QRectF& rect, const EndPicture& picture)
{
    painter.save();
    if (const EndDrawing* const drawing = endDrawingNamed(picture.name)) {
        const QByteArray root = R"(<svg viewBox="0 0 100 100" fill="#fff" stroke="#000" stroke-width="3.2">)";
        drawIcon(painter, rect, root + drawing->shapes + "</svg>", Qt::black);
    } else {
        QRectF fitted({}, QSizeF(picture.own.size()).scaled(rect.size(), Qt::KeepAspectRatio));
        fitted.moveCenter(rect.center());
        painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::LosslessImageRendering);
        painter.drawImage(fitted, picture.own);
    }
    painter.restore();
}

} // namespace gridwright
