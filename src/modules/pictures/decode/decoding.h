#pragma once

#include "io/formats/codecs/image.h"

#include <QImage>

namespace gridwright {

/// Decodes the picture and rotates it as its EXIF data says. A picture above the size limit is refused before decoding.
Expected<QImage, FormatIssue> decodeUpright(const QByteArray& file);

/// Decodes a page of a PDF, counted from 1. Any other picture has one page.
Expected<DecodedPage, FormatIssue> decodePage(const QByteArray& file, int page);

} // namespace gridwright
