#pragma once

#include "core/base/expected.h"
#include "io/formats/format_issue.h"

#include <QImage>

namespace gridwright {

/// Decodes the picture and rotates it as its EXIF data says. A picture above the size limit is refused before decoding.
Expected<QImage, FormatIssue> decodeUpright(const QByteArray& file);

} // namespace gridwright
