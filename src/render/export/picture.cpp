#include "render/export/picture.h"

#include "core/base/zeroed_array.h"
#include "render/export/drawing_file.h"
#include "render/export/picture_scene.h"
#include "render/scene/scene.h"
#include "render/scene/stamps.h"

#include <QBuffer>

namespace gridwright {

namespace {

constexpr std::int64_t mostPicturePixels = std::int64_t{1} << 27;
constexpr int longestPictureSide = 32'767;

bool fitsInPicture(GridSize size, std::int64_t cellPixels, const PrintStyle& style)
{
    const std::int64_t margins =
        2 *
        std::int64_t{pictureMarginFor(static_cast<int>(std::min<std::int64_t>(cellPixels, longestPictureSide)), style)};
    const std::int64_t width = size.width * cellPixels + margins;
    const std::int64_t height = size.height * cellPixels + margins;
    return std::max(width, height) <= longestPictureSide && width * height <= mostPicturePixels;
}

int usualCellPixels(GridSize size)
{
    const int side = std::max(size.width, size.height);
    return side <= 400 ? std::min(1600 / side, 32) : std::clamp(4200 / side, 1, 4);
}

/// Markers and lines may cover the one pixel of a cell from which the picture is read back. Sets those right.
void restoreCellCorners(QImage& image, const Scene& scene, int cellPixels, int margin)
{
    const std::array<bool, 256> isWall = scene.board.legend.tableOf(Role::Wall);
    for (int row = 0; row < scene.board.grid.rows(); ++row) {
        QRgb* pixel = reinterpret_cast<QRgb*>(image.scanLine(margin + row * cellPixels)) + margin;
        for (const Cell cell : scene.board.grid.row(row)) {
            if (isWall[cell] && qGray(*pixel) > 100)
                *pixel = scene.theme.wall;
            else if (!isWall[cell] && qGray(*pixel) < 140)
                *pixel = mixed(*pixel, scene.theme.floor, 150);
            pixel += cellPixels;
        }
    }
}

bool saveImage(const QImage& image, PictureKind kind, QBuffer& buffer)
{
    if (kind != PictureKind::Jpeg)
        return image.save(&buffer, kind == PictureKind::Png ? "PNG" : "BMP");
    // The chunk says that single pixels tell walls from floor, and a JPEG blurs those. This view has no text.
    QImage pixels(const_cast<uchar*>(image.constBits()), image.width(), image.height(), image.bytesPerLine(),
                  image.format());
    pixels.setDotsPerMeterX(image.dotsPerMeterX());
    pixels.setDotsPerMeterY(image.dotsPerMeterY());
    constexpr int quality = 92;
    return pixels.save(&buffer, "JPEG", quality);
}

} // namespace

Expected<QImage, PictureError> pictureOf(const Board& board, const Overlay& overlay, const PictureOptions& options,
                                         const Control& control)
{
    if (options.isForCutting)
        return PictureError{PictureError::Kind::CannotCutPixels};
    const GridSize size = board.drawnSize();
    // The lines of a lattice need a few pixels to be told apart.
    constexpr int leastForLattice = 3;
    int cellPixels = options.cellPixels > 0 ? options.cellPixels : usualCellPixels(size);
    if (options.cellPixels <= 0 && board.tiling.lattice() && fitsInPicture(size, leastForLattice, options.style))
        cellPixels = std::max(cellPixels, leastForLattice);
    if (!fitsInPicture(size, cellPixels, options.style)) {
        int workable = std::min(cellPixels, longestPictureSide);
        while (workable > 0 && !fitsInPicture(size, workable, options.style))
            --workable;
        const int side = static_cast<int>(std::sqrt(mostPicturePixels)) - 2 * pictureMarginFor(1, {});
        const int longestSide = longestPictureSide - 2 * pictureMarginFor(1, {});
        if (size.width > longestSide || size.height > longestSide)
            return PictureError{size.width > longestSide ? PictureError::Kind::TooWide : PictureError::Kind::TooTall, 0,
                                longestSide};
        return PictureError{PictureError::Kind::TooManyPixels, workable, side};
    }
    const int margin = pictureMarginFor(cellPixels, options.style);
    QImage image(size.width * cellPixels + 2 * margin, size.height * cellPixels + 2 * margin, QImage::Format_RGB32);
    if (image.isNull())
        return PictureError{PictureError::Kind::OutOfMemory};

    Scene scene = pictureSceneOf(board, overlay, options, cellPixels, false);
    const auto layout =
        withWallThickness(scene.layout, options, {static_cast<double>(image.width()), false, lengthOfPixel});
    if (!layout)
        return layout.error();
    scene.layout = *layout;
    scene.gridLines = !options.style.walls && !board.legend.preferred(Role::Outside);
    StampCache stamps;
    paintScene(image, scene, stamps);
    // Pale walls and lattices are left to the reader of other pictures.
    if (qGray(scene.theme.wall) <= 100 && !board.tiling.lattice()) {
        restoreCellCorners(image, scene, cellPixels, margin);
        image.setText(PictureChunk::key, PictureChunk::of(board, cellPixels, margin).text());
    }
    if (options.width) {
        const int dotsPerMetre = qRound(image.width() * 1000 / options.width->millimetres);
        image.setDotsPerMeterX(dotsPerMetre);
        image.setDotsPerMeterY(dotsPerMetre);
    }
    if (control.cancelled())
        return PictureError{PictureError::Kind::Cancelled};
    return image;
}

Expected<QByteArray, PictureError> pictureFile(PictureKind kind, const Board& board, const Overlay& overlay,
                                               const PictureOptions& options, const Control& control)
{
    if (isDrawingKind(kind)) {
        const auto drawing = drawingFile(kind, board, overlay, options);
        return drawing ? Expected<QByteArray, PictureError>(drawing->bytes) : drawing.error();
    }
    const Expected<QImage, PictureError> image = pictureOf(board, overlay, options, control);
    if (!image)
        return image.error();
    // At worst, noise packs to about a byte a pixel, and the buffer doubles as it grows.
    QBuffer buffer;
    if (!hasMemoryFor(image->sizeInBytes() / 2) || !saveImage(*image, kind, buffer))
        return PictureError{PictureError::Kind::OutOfMemory};
    return buffer.data();
}

} // namespace gridwright
