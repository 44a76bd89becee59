#pragma once

#include "core/grid/geometry.h"

#include <QSet>
#include <QStringList>

#include <vector>

// Ways to divide a file that may hold the answers to several mazes.

namespace gridwright {

struct NumberedPart {
    int maze = 0; ///< Counts from 0.
    QString text;
    bool isCountedFromZero = false;
};

/// Returns the number that a student gives to the first maze. A 0 is that number, unless the last maze has its own
/// number too. Then the 0 is an example.
int firstNumberAmong(const QSet<int>& numbers, int mazes);

/// Where a line that names a maze stands, seen from the answer.
enum class TitlePlace { Above, Below };

/// Divides the text at lines that begin like "Maze 2", "maze-2.txt" or "Case #2:". The result is empty unless they name
/// at least two of the mazes.
std::vector<NumberedPart> partsAtTitles(const QString& text, int mazes, TitlePlace place);

/// Divides a table whose first column numbers the mazes, such as "maze,steps", "1,62", "2,No path". The result is empty
/// unless it has a row for each maze, or its first heading says that it numbers them.
std::vector<NumberedPart> partsInRows(const QString& text, int mazes);

/// Divides the text at blank lines, and after each grid of that size.
QStringList paragraphsOf(const QString& text, GridSize size);

} // namespace gridwright
