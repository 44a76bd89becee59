#pragma once

#include "core/grid/geometry.h"

#include <QStringList>

#include <vector>

// Ways to divide a file that may hold the answers to several mazes.

namespace gridwright {

struct HeadedPart {
    int maze = 0; ///< Counts from 0.
    QString text;
};

/// Divides the text at lines that begin like "Maze 2", "maze-2.txt" or "Case #2:". The result is empty unless they name
/// at least two of the mazes.
std::vector<HeadedPart> partsUnderHeadings(const QString& text, int mazes);

/// Divides the text at blank lines, and after each grid of that size.
QStringList paragraphsOf(const QString& text, GridSize size);

} // namespace gridwright
