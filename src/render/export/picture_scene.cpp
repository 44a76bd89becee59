#include "render/export/picture_scene.h"

#include "render/lattice/lattice_painter.h"
#include "render/scene/printed_ends.h"

namespace gridwright {

int pictureMarginFor(int cellPixels, const PrintStyle& style)
{
    const bool hasRoomForEnds = style.ends == EndStyle::Arrows || style.ends == EndStyle::Letters;
    return std::max(static_cast<int>(cellPixels * (hasRoomForEnds ? printedEndReach : 0.5)), 8);
}

Scene pictureSceneOf(const Board& board, const Overlay& overlay, const PictureOptions& options, int cellPixels,
                     bool isThinUnlessSaid)
{
    const PrintStyle& style = options.style;
    const int margin = pictureMarginFor(cellPixels, style);
    const CellLayout layout(cellPixels, QPointF(margin, margin),
                            style.tilingOf(board, isThinUnlessSaid || options.wallThickness));
    return {.board = board,
            .overlay = overlay,
            .layout = layout.withWallWidth(style.lineWidth),
            .theme = Theme::light().styled(style),
            .guessedEnds = options.guessedEnds,
            .ends = style.ends.value_or(options.isForCutting ? EndStyle::None : EndStyle::Markers)};
}

Expected<CellLayout, PictureError> withWallThickness(const CellLayout& layout, const PictureOptions& options,
                                                     const PictureWidth& width)
{
    if (!options.wallThickness || !layout.hasThinWalls())
        return layout;
    const double share = layout.lattice() ? shareOfWallWidthOn(*layout.lattice()) : 1;
    const double walls = width.includesOneWall ? 1 : 0;
    const double rest = width.units - walls * layout.wallWidth();
    const double widest = layout.withWallWidth(layout.scale()).wallWidth();
    const double unitAtWidest =
        options.width ? options.width->millimetres / (rest + walls * widest) : width.usualUnit.millimetres;
    if (const Length most{widest * share * unitAtWidest}; *options.wallThickness > most)
        return PictureError{.kind = PictureError::Kind::WallsTooThick, .thickestWall = most};

    const double thickness = options.wallThickness->millimetres / share;
    const double unit =
        options.width ? (options.width->millimetres - walls * thickness) / rest : width.usualUnit.millimetres;
    return layout.withWallWidth(thickness / unit);
}

} // namespace gridwright
