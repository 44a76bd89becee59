#pragma once

#include <QPoint>
#include <QString>

namespace gridwright {

/// Returns the pixel as messages and options give it: "X,Y".
inline QString pixelDetail(QPoint pixel)
{
    return QStringLiteral("%1,%2").arg(std::max(pixel.x(), 0)).arg(std::max(pixel.y(), 0));
}

} // namespace gridwright
