#pragma once

#include "core/grid/board.h"
#include "render/print_style.h"
#include "render/scene/overlay.h"
#include "render/scene/overview.h"

#include <QRectF>
#include <QString>

class QPainter;

namespace gridwright {

/// A grid on paper, under a title.
struct Page {
    QString title;
    Board board;
    Overlay overlay;
    Overview overview; ///< Needed for a grid of more than a few thousand cells a side.
    bool guessedEnds = true;
    bool isInColour = false;
    bool isWorksheet = false; ///< With lines between the cells, and the numbers of rows and columns.
    PrintStyle style;
};

/// The share of the area that a grid of that size covers at most.
double shareCovered(GridSize size, QSizeF area);

/// Draws as large as fits into `area`. Needs a QGuiApplication, for its fonts.
void drawPage(QPainter& painter, const QRectF& area, const Page& page);

} // namespace gridwright
