#pragma once

#include <QImage>

namespace gridwright {

/// Turns the image as the EXIF data in its PNG or WebP file says. Qt does that only for JPEG and TIFF.
QImage turnedByExif(const QImage& image, const QByteArray& file);

} // namespace gridwright
