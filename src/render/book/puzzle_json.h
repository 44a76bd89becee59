#pragma once

#include "core/base/expected.h"
#include "core/rules/puzzle.h"

#include <QJsonObject>

// A puzzle as a book stores it. Nothing is inferred when it is read, so that every release reads the same maze.

namespace gridwright {

QJsonObject jsonOfPuzzle(const Puzzle& puzzle);
/// The error is the key whose value is missing or wrong. A grid may have at most `mostCells`.
Expected<Puzzle, QString> puzzleOfJson(const QJsonObject& json, std::int64_t mostCells);

} // namespace gridwright
