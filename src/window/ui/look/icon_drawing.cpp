#include "window/ui/look/icon_drawing.h"

#include "window/ui/look/svg_path.h"

#include <QPainter>
#include <QPen>
#include <QXmlStreamReader>

#include <vector>

namespace gridwright {

namespace {

/// What an element inherits from those around it.
struct IconPaint {
    QBrush fill = Qt::black;
    QBrush stroke;
    double strokeWidth = 1;

    QPen pen() const
    {
        if (stroke.style() == Qt::NoBrush)
            return Qt::NoPen;
        return {stroke, strokeWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
    }
};

IconPaint withAttributes(IconPaint paint, const QXmlStreamAttributes& attributes, const QColor& currentColour)
{
    const auto brushOf = [&currentColour](QStringView name) {
        if (name == u"none")
            return QBrush();
        return QBrush(name == u"currentColor" ? currentColour : QColor::fromString(name));
    };
    for (const QXmlStreamAttribute& attribute : attributes) {
        if (attribute.name() == u"fill")
            paint.fill = brushOf(attribute.value());
        else if (attribute.name() == u"stroke")
            paint.stroke = brushOf(attribute.value());
        else if (attribute.name() == u"stroke-width")
            paint.strokeWidth = attribute.value().toDouble();
    }
    return paint;
}

QPainterPath shapeOfElement(QStringView element, const QXmlStreamAttributes& attributes)
{
    const auto number = [&attributes](const char* name) { return attributes.value(QLatin1String(name)).toDouble(); };
    QPainterPath shape;
    if (element == u"path")
        shape = svgPath(attributes.value(QLatin1String("d")));
    else if (element == u"rect")
        shape.addRoundedRect(number("x"), number("y"), number("width"), number("height"), number("rx"), number("rx"));
    else if (element == u"circle")
        shape.addEllipse({number("cx"), number("cy")}, number("r"), number("r"));
    else if (element == u"ellipse")
        shape.addEllipse({number("cx"), number("cy")}, number("rx"), number("ry"));
    return shape;
}

} // namespace

QImage drawIcon(const QByteArray& svg, QSize size, const QColor& currentColour)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<IconPaint> paints(1);
    for (QXmlStreamReader reader(svg); !reader.atEnd(); reader.readNext()) {
        if (reader.isEndElement())
            paints.pop_back();
        if (!reader.isStartElement())
            continue;
        const QXmlStreamAttributes attributes = reader.attributes();
        if (const QList<double> box = svgNumbers(attributes.value(QLatin1String("viewBox"))); box.size() == 4) {
            painter.scale(size.width() / box[2], size.height() / box[3]);
            painter.translate(-box[0], -box[1]);
        }
        paints.push_back(withAttributes(paints.back(), attributes, currentColour));
        painter.setPen(paints.back().pen());
        painter.setBrush(paints.back().fill);
        painter.drawPath(shapeOfElement(reader.name(), attributes));
    }
    painter.end();
    return image;
}

} // namespace gridwright
