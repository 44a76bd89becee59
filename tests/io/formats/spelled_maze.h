#pragma once

#include "support/reference.h"

#include <QByteArray>

namespace gridwright::test {

/// A maze as some stranger might have saved it, and what it means.
struct SpelledMaze {
    QByteArray file;
    Rows walls; ///< `#` and spaces.
    Position start;
    Position end;
};

/// One seed gives one file. Each tells its meaning to a person who sees it.
SpelledMaze spelledMaze(unsigned seed);

} // namespace gridwright::test
