#pragma once

#include "render/book/book.h"

#include <QRectF>

class QPainter;

namespace gridwright {

/// A maze as a page of a book shows it.
struct MazeFigure {
    const Board& board;
    Overlay overlay;
    PrintStyle style;
    EndPicture startPicture;
    EndPicture goalPicture;
};

/// Draws the maze in the middle of the area, as large as it fits together with the signs at its ends. The painter's
/// unit must be a millimetre.
void drawMazeFigure(QPainter& painter, const QRectF& area, const MazeFigure& figure);

} // namespace gridwright
