#include "render/scene/picture_background.h"

#include "render/scene/cell_colours.h"

#include <QPainter>

namespace gridwright {

void paintPictureBackground(QImage& image, const Scene& scene, const Picture& picture, bool showsWalls)
{
    constexpr unsigned tintWeight = 190;
    constexpr unsigned readWallWeight = 150;
    constexpr unsigned outsideWeight = 40;
    const CellLayout& layout = scene.layout;
    image.fill(scene.theme.canvas);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRectF(layout.centreOf({}) + picture.straightCells.topLeft() * layout.scale(),
                             picture.straightCells.size() * layout.scale()),
                      *picture.straight);
    painter.end();

    // The colours of edits match the picture, whatever the window's theme is.
    Scene onPaper = scene;
    onPaper.theme = picture.found && picture.found->hasLightWalls == true ? Theme::dark() : Theme::light();
    const Overlay nothing;
    const Scene bare{scene.board, nothing, layout, onPaper.theme};
    const CellColours shown(onPaper);
    const CellColours plain(bare);

    const QRect pixels = layout.rectOf(Area::whole(picture.walls.size())).toRect() & image.rect();
    const auto indexAt = [&layout](int pixel, double origin, int count) {
        return std::clamp(layout.indexAt(pixel + 0.5 - origin), 0, count - 1);
    };
    std::vector<int> columns;
    for (int x = pixels.left(); x <= pixels.right(); ++x)
        columns.push_back(indexAt(x, layout.origin().x(), scene.board.grid.columns()));
    std::vector<QRgb> colours(columns.size());
    std::vector<QRgb> plainColours(columns.size());
    std::vector<unsigned> weights(columns.size());
    for (int y = pixels.top(), known = -1; y <= pixels.bottom(); ++y) {
        if (const int row = indexAt(y, layout.origin().y(), scene.board.grid.rows());
            std::exchange(known, row) != row) {
            shown.fill(row, columns, colours);
            plain.fill(row, columns, plainColours);
            for (std::size_t x = 0; x < columns.size(); ++x) {
                const Position at{row, columns[x]};
                const bool isWall = scene.board.isWall(at);
                const bool isDrawn =
                    isWall != picture.walls.contains(at) || (!isWall && plainColours[x] != onPaper.theme.floor);
                weights[x] = isDrawn ? 256 : colours[x] != plainColours[x] ? tintWeight : 0;
                if (weights[x] == 0 && isWall && showsWalls) {
                    constexpr QRgb readWall = 0xff2563eb;
                    colours[x] = readWall;
                    weights[x] = plainColours[x] == onPaper.theme.wall ? readWallWeight : outsideWeight;
                }
            }
        }
        QRgb* const line = reinterpret_cast<QRgb*>(image.scanLine(y)) + pixels.left();
        for (std::size_t x = 0; x < columns.size(); ++x)
            line[x] = mixed(line[x], colours[x], weights[x]);
    }
}

} // namespace gridwright
