#pragma once

#include "core/base/expected.h"
#include "io/formats/format_issue.h"

#include <QImage>

namespace gridwright {

/// The file's picture, turned upright as its EXIF data says. One past the limit is refused before it is decoded.
Expected<QImage, FormatIssue> decodeUpright(const QByteArray& file);

} // namespace gridwright
