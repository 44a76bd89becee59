#pragma once

#include <QByteArray>
#include <QSizeF>

namespace gridwright {

/// Lengths are in points.
struct PrintShopSettings {
    QSizeF trim;
    double bleed = 0;
    bool isGrey = false;
};

/// Adds to a file of QPdfWriter what that cannot write: pages of an exact size with a trim box and a bleed box, and
/// true grey. A press prints the black of RGB with all four inks, and that of DeviceGray with one. The bottom left
/// corner of each page stays in place.
QByteArray printReadyPdf(const QByteArray& pdf, const PrintShopSettings& settings);

} // namespace gridwright
