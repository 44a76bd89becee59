#include "render/export/on_original.h"

#include "io/formats/codecs/image.h"
#include "render/scene/centred_route.h"
#include "render/scene/markers.h"

#include <QBuffer>
#include <QPainter>

namespace gridwright {

namespace {

/// Each row's runs, in pieces short enough to follow a curved page.
void fillCells(QPainter& painter, const CellMask& cells, const Picture& picture)
{
    constexpr int longest = 16;
    for (int row = 0; row < cells.size().height; ++row) {
        for (int left = 0, right = 0; left < cells.size().width; left = std::max(right, left + 1)) {
            for (right = left; right < std::min(left + longest, cells.size().width) && cells.contains({row, right});)
                ++right;
            if (right == left)
                continue;
            QPolygonF corners(QRectF(left - 0.5, row - 0.5, right - left, 1));
            for (QPointF& corner : corners)
                corner = picture.map.pixelOf(corner);
            painter.drawConvexPolygon(corners);
        }
    }
}

void drawAnswer(QPainter& painter, const Picture& picture, const Board& board, const Overlay& overlay)
{
    const Theme theme = Theme::light();
    painter.setPen(Qt::NoPen);
    for (const auto& [tint, cells] : overlay.tints) {
        QColor colour(tintColour(tint));
        colour.setAlpha(110);
        painter.setBrush(colour);
        fillCells(painter, *cells, picture);
    }

    const GridSize size = board.grid.size();
    const double cell = QLineF(picture.pixelOf({}), picture.pixelOf({size.height, size.width})).length() /
                        std::hypot(size.width, size.height);
    const double corridor = cell * (picture.corridor > 0 ? picture.corridor : board.tiling.isRooms() ? 1.7 : 1);
    const double side = std::max(picture.size.width(), picture.size.height());
    painter.setRenderHint(QPainter::Antialiasing, corridor > 2);
    if (overlay.route) {
        QPolygonF line;
        for (const QPointF place : lineOf(overlay.route->route(), board, picture))
            line << picture.map.pixelOf(place);
        drawRimmedLine(painter, line, std::max(std::min(corridor * 0.3, side / 80), 1.0), theme);
    }
    const double marker = std::min(std::max(corridor * 0.8, side / 70), side / 25);
    for (const auto& [set, role] : {std::pair(&board.ends.start, Role::Start), {&board.ends.end, Role::End}}) {
        for (const Position at : set->cells)
            drawEndMarker(painter, {picture.pixelOf(at) - QPointF(marker, marker) / 2, QSizeF(marker, marker)}, role,
                          false, theme);
    }
}

} // namespace

Expected<QByteArray, PictureError> answerOnOriginal(const Picture& picture, const Board& board, const Overlay& overlay,
                                                    const FilePath& path)
{
    const auto* const pictures = moduleOf<PictureModule>();
    if (!pictures)
        return PictureError{PictureError::Kind::OutOfMemory};
    const auto original = pictures->decodePage(picture.file, picture.page);
    QImage image(picture.size, QImage::Format_RGB32);
    if (image.isNull() || !original)
        return PictureError{PictureError::Kind::OutOfMemory};
    image.fill(picture.found && picture.found->hasLightWalls == true ? Qt::black : Qt::white);
    QPainter painter(&image);
    painter.drawImage(image.rect(), *original->image);
    painter.translate(0.5, 0.5);
    drawAnswer(painter, picture, board, overlay);
    painter.end();

    const bool isPng = path.extension() == u".png";
    constexpr int quickPng = 70;
    constexpr int goodJpeg = 92;
    QBuffer file;
    if (!image.save(&file, isPng ? "PNG" : "JPEG", isPng ? quickPng : goodJpeg))
        return PictureError{PictureError::Kind::OutOfMemory};
    return file.data();
}

} // namespace gridwright
