#pragma once

#include "render/export/picture.h"

// Pictures that are made of paths: SVG and PDF.

namespace gridwright {

struct DrawingFacts {
    QSizeF millimetres;
    std::int64_t piecesOfWall = 0; ///< They are counted only in a drawing for cutting.
};

struct DrawingFile {
    QByteArray bytes;
    DrawingFacts facts;
};

struct DrawingPreview {
    QImage image;
    DrawingFacts facts;
};

Expected<DrawingFile, PictureError> drawingFile(PictureKind kind, const Board& board, const Overlay& overlay,
                                                const PictureOptions& options);

/// Shows that file as large as fits into `available`.
Expected<DrawingPreview, PictureError> drawingPreview(PictureKind kind, const Board& board, const Overlay& overlay,
                                                      const PictureOptions& options, QSize available);

} // namespace gridwright
