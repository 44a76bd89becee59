#include "io/messages/picture_messages.h"

#include <QCoreApplication>

namespace gridwright {

namespace {

class PictureText {
    Q_DECLARE_TR_FUNCTIONS(PictureText)
};

} // namespace

QString describeLength(double pixels, const Picture& picture)
{
    if (picture.scale)
        return PictureText::tr("It is %1 m long.").arg(pixels * picture.scale->metres, 0, 'f', 2);
    return picture.corridor > 0 ? PictureText::tr("Its length in the picture's pixels is %1.").arg(qRound(pixels))
                                : QString();
}

QString describePlace(Position at, GridSize size, const MapScale& scale)
{
    const QPointF world = scale.worldOf(at, size);
    return PictureText::tr("x %1 m, y %2 m").arg(world.x(), 0, 'f', 2).arg(world.y(), 0, 'f', 2);
}

} // namespace gridwright
