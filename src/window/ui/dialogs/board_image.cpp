#include "window/ui/dialogs/board_image.h"

#include "io/messages/cell_messages.h"
#include "render/scene/overview.h"
#include "render/scene/stamps.h"
#include "window/ui/grid/view/camera.h"

namespace gridwright {

QImage imageOfBoard(const Board& board, const Overlay& overlay, QSize size, const Theme& theme, const Control& control)
{
    Camera camera;
    camera.setScene(board.grid.size(), board.tiling, size, 1);
    const Overview overview(board, {control.stop});
    QImage image(size, QImage::Format_RGB32);
    StampCache stamps;
    paintScene(image,
               {.board = board,
                .overlay = overlay,
                .layout = camera.layout(),
                .theme = theme,
                .guessedEnds = kindOf(board) != GridKind::HashBoard,
                .overview = &overview},
               stamps);
    return image;
}

} // namespace gridwright
