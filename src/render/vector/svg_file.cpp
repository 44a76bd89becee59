#include "render/vector/svg_file.h"

#include "render/scene/cell_layout.h"

#include <QFontInfo>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QXmlStreamWriter>
#include <QtMath>

#include <array>
#include <new>
#include <numbers>
#include <optional>
#include <utility>

namespace gridwright {

namespace {

QString svgNumber(double value)
{
    constexpr double stepsPerUnit = 1000;
    constexpr int mostDigits = 12;
    // Adding 0 turns -0 into 0.
    return QString::number(std::round(value * stepsPerUnit) / stepsPerUnit + 0.0, 'g', mostDigits);
}

double scaleOfTransform(const QTransform& transform)
{
    return std::sqrt(std::abs(transform.determinant()));
}

/// Builds the attribute `d` of a path, in absolute coordinates.
class SvgPathData {
public:
    explicit SvgPathData(const QTransform& transform) : m_transform(transform) {}

    const QString& text() const { return m_text; }

    void add(const CurvePath& path)
    {
        addCommand('M', toQPoint(path.curves.front().from));
        for (const Curve& curve : path.curves) {
            if (curve.isArc())
                addArc(curve);
            else if (!path.isClosed || &curve != &path.curves.back())
                addLine(toQPoint(curve.to));
        }
        if (path.isClosed)
            m_text += u'Z';
    }

    void add(const QPainterPath& path)
    {
        QPointF start;
        for (int index = 0; index < path.elementCount(); ++index) {
            const QPainterPath::Element element = path.elementAt(index);
            const bool endsSubpath = index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo();
            const bool closes = endsSubpath && !element.isMoveTo() && QPointF(element) == start;
            if (element.isMoveTo()) {
                start = element;
                addCommand('M', element);
            } else if (!element.isLineTo()) {
                addCommand(element.isCurveTo() ? 'C' : ' ', element);
            } else if (!closes) {
                addLine(element);
            }
            if (closes)
                m_text += u'Z';
        }
    }

private:
    void moveCursorTo(QPointF point)
    {
        const QPointF placed = m_transform.map(point);
        m_x = svgNumber(placed.x());
        m_y = svgNumber(placed.y());
    }

    void addCommand(char command, QPointF point)
    {
        moveCursorTo(point);
        m_text += QLatin1Char(command) + m_x + u' ' + m_y;
    }

    void addLine(QPointF point)
    {
        const QString x = m_x;
        const QString y = m_y;
        moveCursorTo(point);
        if (m_y == y)
            m_text += u'H' + m_x;
        else if (m_x == x)
            m_text += u'V' + m_y;
        else
            m_text += u'L' + m_x + u' ' + m_y;
    }

    /// A reader finds an arc's centre from its ends and its radius. That is inexact near a half circle, so a long arc
    /// is written in parts.
    void addArc(const Curve& arc)
    {
        constexpr double widestAngle = 0.7 * std::numbers::pi;
        const int parts = 1 + static_cast<int>(std::abs(arc.sweep) / widestAngle);
        const QString radius = svgNumber(distanceBetween(arc.from, arc.centre) * scaleOfTransform(m_transform));
        for (int part = 1; part <= parts; ++part) {
            m_text += u'A' + radius + u' ' + radius + QLatin1String(arc.sweep > 0 ? " 0 0 1" : " 0 0 0");
            addCommand(' ', toQPoint(part == parts ? arc.to : arc.pointAt(static_cast<double>(part) / parts)));
        }
    }

    QTransform m_transform;
    QString m_text;
    QString m_x;
    QString m_y;
};

/// Writes an element for each thing that a QPainter draws. QPaintEngine turns rectangles, ellipses and lines into paths
/// and polygons.
class SvgEngine : public QPaintEngine {
public:
    explicit SvgEngine(QXmlStreamWriter& xml) : QPaintEngine(AllFeatures), m_xml(xml) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    /// Each function asks the painter for its state.
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*target*/, const QPixmap& /*pixmap*/, const QRectF& /*source*/) override
    {
        qWarning("An SVG canvas takes no images.");
    }

    void drawPath(const QPainterPath& path) override { writeShape(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        writeShape(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override
    {
        const QFont font = item.font();
        const QFontInfo used(font);
        const QTransform place = QTransform::fromTranslate(baseline.x(), baseline.y()) * painter()->combinedTransform();
        QStringList matrix;
        for (const double factor : {place.m11(), place.m12(), place.m21(), place.m22()})
            matrix << QString::number(factor);
        matrix << svgNumber(place.dx()) << svgNumber(place.dy());
        beginElement("text");
        m_xml.writeAttribute("transform", "matrix(" + matrix.join(u' ') + u')');
        m_xml.writeAttribute("font-family", u'\'' + used.family() + "', " + font.family());
        m_xml.writeAttribute("font-size", QString::number(used.pixelSize()));
        if (font.bold())
            m_xml.writeAttribute("font-weight", "bold");
        writeColour("fill", painter()->pen().color());
        // XML has no way to write these characters.
        QString text = item.text();
        for (QChar& character : text) {
            if (character < u' ' || character > QChar::ReplacementCharacter)
                character = QChar::ReplacementCharacter;
        }
        m_xml.writeCharacters(text);
        m_xml.writeEndElement();
    }

    void writePath(const QString& data, const QPen& pen, const QBrush& brush, Qt::FillRule rule)
    {
        if (data.isEmpty())
            return;
        beginElement("path");
        if (brush.style() == Qt::NoBrush)
            m_xml.writeAttribute("fill", "none");
        else
            writeColour("fill", brush.color());
        if (brush.style() != Qt::NoBrush && rule == Qt::OddEvenFill)
            m_xml.writeAttribute("fill-rule", "evenodd");
        if (pen.style() != Qt::NoPen)
            writePen(pen);
        m_xml.writeAttribute("d", data);
        m_xml.writeEndElement();
    }

    /// A group that programs look for is written even if it stays empty.
    void beginGroup(DrawingGroup group)
    {
        endGroup();
        m_waitingGroup = group;
        if (group == DrawingGroup::Walls || group == DrawingGroup::Route || group == DrawingGroup::Ends)
            openWaitingGroup();
    }

    void endGroup()
    {
        if (std::exchange(m_isInGroup, false))
            m_xml.writeEndElement();
    }

private:
    void openWaitingGroup()
    {
        constexpr std::array names{"floor", "walls", "symbols", "route", "ends", "stairs"};
        if (const std::optional<DrawingGroup> group = std::exchange(m_waitingGroup, std::nullopt)) {
            m_xml.writeStartElement("g");
            m_xml.writeAttribute("id", names.at(static_cast<std::size_t>(*group)));
            m_isInGroup = true;
        }
    }

    void beginElement(const QString& name)
    {
        openWaitingGroup();
        m_xml.writeStartElement(name);
    }

    void writeShape(const QPainterPath& path, const QBrush& brush)
    {
        SvgPathData data(painter()->combinedTransform());
        data.add(path);
        writePath(data.text(), painter()->pen(), brush, path.fillRule());
    }

    void writeColour(const QString& name, const QColor& colour)
    {
        m_xml.writeAttribute(name, colour.name());
        if (const double opacity = static_cast<double>(colour.alphaF()) * painter()->opacity(); opacity < 1)
            m_xml.writeAttribute(name + "-opacity", svgNumber(opacity));
    }

    void writePen(const QPen& pen)
    {
        const double width = pen.isCosmetic() ? std::max(pen.widthF(), 1.0)
                                              : pen.widthF() * scaleOfTransform(painter()->combinedTransform());
        writeColour("stroke", pen.color());
        m_xml.writeAttribute("stroke-width", svgNumber(width));
        if (pen.capStyle() != Qt::FlatCap)
            m_xml.writeAttribute("stroke-linecap", pen.capStyle() == Qt::RoundCap ? "round" : "square");
        if (pen.joinStyle() == Qt::RoundJoin || pen.joinStyle() == Qt::BevelJoin)
            m_xml.writeAttribute("stroke-linejoin", pen.joinStyle() == Qt::RoundJoin ? "round" : "bevel");
        QStringList dashes;
        for (const double length : pen.dashPattern())
            dashes << svgNumber(length * width);
        if (!dashes.isEmpty())
            m_xml.writeAttribute("stroke-dasharray", dashes.join(u' '));
    }

    QXmlStreamWriter& m_xml;
    std::optional<DrawingGroup> m_waitingGroup;
    bool m_isInGroup = false;
};

class SvgDevice : public QPaintDevice {
public:
    SvgDevice(SvgEngine& engine, QSizeF size) : m_engine(engine), m_size(size) {}

    QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    int metric(PaintDeviceMetric asked) const override
    {
        constexpr int dotsPerInch = 96;
        constexpr int bitsPerPixel = 32;
        switch (asked) {
        case PdmWidth: return qCeil(m_size.width());
        case PdmHeight: return qCeil(m_size.height());
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY: return dotsPerInch;
        case PdmDepth: return bitsPerPixel;
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        default: return 1;
        }
    }

private:
    SvgEngine& m_engine;
    QSizeF m_size;
};

class SvgCanvas : public VectorCanvas {
public:
    SvgCanvas(QPainter& onEngine, SvgEngine& engine) : VectorCanvas(onEngine), m_engine(engine) {}

    void beginGroup(DrawingGroup group) override { m_engine.beginGroup(group); }
    void drawShape(std::span<const CurvePath> paths, const QPen& pen, const QBrush& brush) override
    {
        SvgPathData data(painter().combinedTransform());
        for (const CurvePath& path : paths)
            data.add(path);
        m_engine.writePath(data.text(), pen, brush, Qt::WindingFill);
    }

private:
    SvgEngine& m_engine;
};

} // namespace

QByteArray svgFile(QSizeF units, QSizeF millimetres, const std::function<void(VectorCanvas&)>& draw)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    xml.writeStartElement("svg");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    xml.writeAttribute("width", svgNumber(millimetres.width()) + "mm");
    xml.writeAttribute("height", svgNumber(millimetres.height()) + "mm");
    xml.writeAttribute("viewBox", "0 0 " + svgNumber(units.width()) + u' ' + svgNumber(units.height()));
    xml.writeTextElement("title", "Gridwright");

    SvgEngine engine(xml);
    SvgDevice device(engine, units);
    QPainter painter(&device);
    SvgCanvas canvas(painter, engine);
    draw(canvas);
    xml.writeEndDocument();
    // Writing to memory can fail only for lack of it.
    if (xml.hasError())
        throw std::bad_alloc();
    return bytes;
}

} // namespace gridwright
