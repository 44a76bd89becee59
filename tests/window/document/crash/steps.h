#pragma once

// What the crash subject's documents hold after each of its steps. A test tells the step from the content, and so
// knows that the content is whole.

#include <QByteArray>

namespace gridwright::test {

inline constexpr int crashGridSide = 120;

/// A file of walls and dots, in which step N has made the Nth cell a wall.
inline QByteArray gridAtStep(int step)
{
    QByteArray cells(crashGridSide * crashGridSide, '.');
    cells.replace(0, step + 2, QByteArray(step + 2, '#'));
    QByteArray file = "A title\r\n\r\n";
    for (int row = 0; row < crashGridSide; ++row)
        file += cells.sliced(row * crashGridSide, crashGridSide) + "\r\n";
    return file;
}

inline int stepOfGrid(const QByteArray& file)
{
    return std::max(static_cast<int>(file.count('#')) - 2, 0);
}

/// Step N has put one more `+` at the start.
inline QByteArray noteAtStep(int step)
{
    return QByteArray(step, '+') + QByteArray("a line of the note\r\n").repeated(2000) + "the end";
}

inline int stepOfNote(const QByteArray& file)
{
    return static_cast<int>(file.count('+'));
}

} // namespace gridwright::test
