#include "render/tiles/art_scene.h"

#include <QPainter>

namespace gridwright {

void paintSceneWithArt(QImage& image, const Scene& scene, const QImage& art, bool marksWalls, StampCache& stamps)
{
    constexpr QRgb markOfWalls = 0xffe11d48;
    constexpr unsigned wallWeight = 100;
    constexpr unsigned tintWeight = 150;

    // The cells are painted first, with one colour for all plain floor. Each other colour is then mixed into the art.
    Board plain = scene.board;
    for (int index = 0; index < plain.legend.size(); ++index) {
        const Symbol& symbol = plain.legend.symbols()[index];
        const bool isPlainFloor = symbol.role == Role::Floor && symbol.cost == 1;
        if (!symbol.colour && (isPlainFloor || isBlocking(symbol.role))) {
            const QRgb colour = isBlocking(symbol.role) && marksWalls ? markOfWalls : scene.theme.floor;
            plain.legend.setColour(static_cast<Cell>(index), colour & RGB_MASK);
        }
    }
    const auto sceneOf = [&scene](const Board& board) {
        return Scene{.board = board,
                     .overlay = scene.overlay,
                     .layout = scene.layout,
                     .theme = scene.theme,
                     .guessedEnds = scene.guessedEnds,
                     .pixelRatio = scene.pixelRatio,
                     .overview = scene.overview,
                     .isLive = scene.isLive};
    };
    paintCellColours(image, sceneOf(plain));

    const QRectF place = scene.layout.rectOf(Area::whole(scene.board.grid.size()));
    const QRect pixels = place.toRect() & image.rect();
    if (pixels.isEmpty())
        return;
    QImage seen(pixels.size(), QImage::Format_RGB32);
    seen.fill(scene.theme.floor);
    QPainter painter(&seen);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, place.width() < art.width());
    painter.drawImage(place.translated(-pixels.topLeft()), art);
    painter.end();
    for (int y = 0; y < pixels.height(); ++y) {
        const auto* const artLine = reinterpret_cast<const QRgb*>(seen.constScanLine(y));
        QRgb* const line = reinterpret_cast<QRgb*>(image.scanLine(pixels.top() + y)) + pixels.left();
        for (int x = 0; x < pixels.width(); ++x) {
            if (line[x] == scene.theme.floor)
                line[x] = artLine[x];
            else if (line[x] != scene.theme.canvas)
                line[x] = mixed(artLine[x], line[x], line[x] == markOfWalls ? wallWeight : tintWeight);
        }
    }

    // The art shows what each cell is, so the routes and the ends go over cells without labels.
    Board blank{.grid = Grid(scene.board.grid.size(), 0), .ends = scene.board.ends, .tiling = scene.board.tiling};
    blank.legend.add({" "});
    paintOverCells(image, sceneOf(blank), stamps);
}

} // namespace gridwright
