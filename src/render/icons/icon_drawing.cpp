#include "render/icons/icon_drawing.h"

#include "render/icons/svg_path.h"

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
    QTransform transform;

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
    if (const QStringView transform = attributes.value(QLatin1String("transform")); transform.startsWith(u"rotate(")) {
        // The angle is followed by the centre.
        const QList<double> numbers = svgNumbers(transform.sliced(transform.indexOf(u'(') + 1).chopped(1));
        const QPointF centre(numbers.value(1), numbers.value(2));
        paint.transform.translate(centre.x(), centre.y()).rotate(numbers.value(0)).translate(-centre.x(), -centre.y());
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
    drawIcon(painter, image.rect(), svg, currentColour);
    painter.end();
    return image;
}

void drawIcon(QPainter& painter, const QRectF& rect, const QByteArray& svg, const QColor& currentColour)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.topLeft());
    std::vector<IconPaint> paints{{.transform = painter.transform()}};
    for (QXmlStreamReader reader(svg); !reader.atEnd(); reader.readNext()) {
        if (reader.isEndElement())
            paints.pop_back();
        if (!reader.isStartElement())
            continue;
        const QXmlStreamAttributes attributes = reader.attributes();
        paints.push_back(withAttributes(paints.back(), attributes, currentColour));
        if (const QList<double> box = svgNumbers(attributes.value(QLatin1String("viewBox"))); box.size() == 4)
            paints.back().transform.scale(rect.width() / box[2], rect.height() / box[3]).translate(-box[0], -box[1]);
        painter.setTransform(paints.back().transform);
        painter.setPen(paints.back().pen());
        painter.setBrush(paints.back().fill);
        painter.drawPath(shapeOfElement(reader.name(), attributes));
    }
    painter.restore();
}

} // namespace gridwright
