#pragma once

#include "io/formats/codecs/image.h"

namespace gridwright {

/// Renders a page, counted from 1, on white. A page above the limit on pixels is refused before it is rendered.
Expected<DecodedPage, FormatIssue> renderPdfPage(const QByteArray& file, int page);

} // namespace gridwright
