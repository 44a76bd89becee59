#pragma once

#include "support/reference.h"

#include <QByteArray>

namespace gridwright::test {

/// A maze in one of the many ways in which people write them, together with its true meaning.
struct SpelledMaze {
    QByteArray file;
    Rows walls; ///< `#` and spaces.
    Position start;
    Position end;
};

/// The same seed always gives the same file. A person who sees the file could tell what it means.
SpelledMaze spelledMaze(unsigned seed);

} // namespace gridwright::test
