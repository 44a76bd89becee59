#include "render/icons/svg_path.h"

#include <QLineF>
#include <QtMath>

#include <algorithm>
#include <cmath>

namespace gridwright {

namespace {

void addCircularArc(QPainterPath& path, QPointF end, double wantedRadius, bool isLarge, bool isClockwise)
{
    const QLineF chord(path.currentPosition(), end);
    const double halfChord = chord.length() / 2;
    const double radius = std::max(wantedRadius, halfChord);
    // The centre lies on the line that halves the chord at a right angle. The two flags choose the side.
    const QLineF normal = chord.normalVector().unitVector();
    const double distance = std::sqrt(radius * radius - halfChord * halfChord) * (isLarge == isClockwise ? 1 : -1);
    const QPointF centre = chord.center() + QPointF(normal.dx(), normal.dy()) * distance;
    const QLineF first(centre, chord.p1());
    const double anticlockwise = first.angleTo(QLineF(centre, end));
    const double sweep = isClockwise ? anticlockwise - 360 : anticlockwise;

    // QPainterPath::arcTo() starts a little beside the current position, which shows as a bump. So the arc is made of
    // four curves, each of which follows the tangents at its ends.
    constexpr int pieces = 4;
    const double tangentLength = radius * 4 / 3 * std::tan(qDegreesToRadians(sweep / pieces) / 4);
    const auto tangentAt = [&](int piece, double length) {
        const double angle = first.angle() + sweep * piece / pieces;
        return QLineF::fromPolar(length, angle + 90).translated(centre + QLineF::fromPolar(radius, angle).p2());
    };
    for (int piece = 0; piece < pieces; ++piece) {
        const QLineF arriving = tangentAt(piece + 1, -tangentLength);
        path.cubicTo(tangentAt(piece, tangentLength).p2(), arriving.p2(), piece + 1 < pieces ? arriving.p1() : end);
    }
}

class SvgPathBuilder {
public:
    /// A capital letter takes absolute positions. A command repeats for as long as it has numbers.
    void add(QChar letter, const QList<double>& numbers)
    {
        m_numbers = numbers;
        char command = letter.toUpper().toLatin1();
        do {
            m_origin = letter.isUpper() ? QPointF() : m_path.currentPosition();
            addSegment(command);
            if (command == 'M')
                command = 'L';
        } while (!m_numbers.isEmpty());
    }

    const QPainterPath& path() const { return m_path; }

private:
    double number() { return m_numbers.isEmpty() ? 0 : m_numbers.takeFirst(); }

    QPointF point()
    {
        const double x = number();
        return m_origin + QPointF(x, number());
    }

    void addSegment(char command)
    {
        const QPointF here = m_path.currentPosition();
        // A smooth curve mirrors the last control point of the curve before it.
        const QPointF mirrored = 2 * here - m_control;
        switch (command) {
        case 'M': m_path.moveTo(point()); break;
        case 'L': m_path.lineTo(point()); break;
        case 'H': m_path.lineTo(m_origin.x() + number(), here.y()); break;
        case 'V': m_path.lineTo(here.x(), m_origin.y() + number()); break;
        case 'Q':
        case 'T':
            m_control = command == 'Q' ? point() : mirrored;
            m_path.quadTo(m_control, point());
            return;
        case 'C':
        case 'S': {
            const QPointF first = command == 'C' ? point() : mirrored;
            m_control = point();
            m_path.cubicTo(first, m_control, point());
            return;
        }
        case 'A': {
            const double radius = number();
            number(); // The second radius
            number(); // The rotation
            const bool isLarge = number() != 0;
            const bool isClockwise = number() != 0;
            addCircularArc(m_path, point(), radius, isLarge, isClockwise);
            break;
        }
        default: m_path.closeSubpath(); m_numbers.clear();
        }
        m_control = m_path.currentPosition();
    }

    QPainterPath m_path;
    QList<double> m_numbers;
    QPointF m_origin;
    QPointF m_control;
};

} // namespace

QList<double> svgNumbers(QStringView text)
{
    QList<double> numbers;
    for (qsizetype start = 0, end = 1; start < text.size(); start = end++) {
        if (text[start].isSpace() || text[start] == u',')
            continue;
        bool hasPoint = text[start] == u'.';
        for (; end < text.size() && (text[end].isDigit() || (text[end] == u'.' && !hasPoint)); ++end)
            hasPoint = hasPoint || text[end] == u'.';
        numbers << text.sliced(start, end - start).toDouble();
    }
    return numbers;
}

QPainterPath svgPath(QStringView text)
{
    SvgPathBuilder builder;
    const auto isLetter = [](QChar character) { return character.isLetter(); };
    for (auto letter = std::find_if(text.begin(), text.end(), isLetter); letter != text.end();) {
        const auto next = std::find_if(letter + 1, text.end(), isLetter);
        builder.add(*letter, svgNumbers(QStringView(letter + 1, next)));
        letter = next;
    }
    QPainterPath path = builder.path();
    path.setFillRule(Qt::WindingFill);
    return path;
}

} // namespace gridwright
