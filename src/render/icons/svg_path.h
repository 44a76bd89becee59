#pragma once

#include <QList>
#include <QPainterPath>
#include <QStringView>

namespace gridwright {

/// Reads a list of numbers in SVG's short spelling, in which "1.5.5-2" is 1.5, 0.5 and -2.
QList<double> svgNumbers(QStringView text);

/// Reads the `d` attribute of an SVG path. Every arc is taken as part of a circle.
QPainterPath svgPath(QStringView text);

} // namespace gridwright
