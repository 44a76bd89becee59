#include "io/messages/picture_messages.h"

#include <QCoreApplication>

#include <algorithm>

namespace gridwright {

namespace {

class PictureText {
    Q_DECLARE_TR_FUNCTIONS(PictureText)
};

} // namespace

QString describeLength(double pixels, const Picture& picture)
{
    return picture.corridor > 0 ? PictureText::tr("Its length in the picture's pixels is %1.").arg(qRound(pixels))
                                : QString();
}

QStringList describeMapRoute(const MapRoute& route)
{
    QStringList sentences{PictureText::tr("It is %1 m long.").arg(route.metres, 0, 'f', 2)};
    if (route.unexplored > 0)
        sentences << PictureText::tr("For %1 m it crosses the grey of unexplored space, which the map's free_thresh "
                                     "calls free. A free_thresh of 0.196 keeps it out.")
                         .arg(std::max(route.unexplored, 0.01), 0, 'f', 2);
    return sentences;
}

QString describeOutsideMap(Point world, GridSize size, const MapScale& scale)
{
    const double width = size.width;
    const double height = size.height;
    Box span{scale.origin, scale.origin};
    for (const Point corner : {Point{0, 0}, Point{width, 0}, Point{width, height}}) {
        const Point point = scale.worldOfPoint(corner, size);
        span.low = {std::min(span.low.x, point.x), std::min(span.low.y, point.y)};
        span.high = {std::max(span.high.x, point.x), std::max(span.high.y, point.y)};
    }
    const auto text = [](double metres) { return QString::number(metres, 'f', 2); };
    return PictureText::tr(
               "The point %1, %2 is outside the map, whose x runs from %3 to %4 m and whose y from %5 to %6 m.")
        .arg(text(world.x), text(world.y), text(span.low.x), text(span.high.x), text(span.low.y), text(span.high.y));
}

QString describePlace(Position at, GridSize size, const MapScale& scale)
{
    const Point world = scale.worldOf(at, size);
    return PictureText::tr("x %1 m, y %2 m").arg(world.x, 0, 'f', 2).arg(world.y, 0, 'f', 2);
}

} // namespace gridwright
