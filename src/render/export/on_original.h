#pragma once

#include "core/base/expected.h"
#include "io/formats/picture/picture.h"
#include "io/formats/picture_file.h"
#include "render/scene/overlay.h"

namespace gridwright {

/// The upright original at its own size, with the overlay's route and areas and the ends on it, as the file that
/// `path` asks for. The board must fit the picture.
Expected<QByteArray, PictureError> answerOnOriginal(const Picture& picture, const Board& board, const Overlay& overlay,
                                                    const FilePath& path);

} // namespace gridwright
