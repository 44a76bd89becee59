#pragma once

#include "cli/command.h"
#include "core/generator/generate.h"

// The options that say which maze to make.

namespace gridwright {

/// All but --size.
QList<Option> generateOptions();
Option sizeOption();
/// The option --count, which takes a number of mazes from 1 to `most`.
Option countOption(const QString& help, int most);
std::optional<GridSize> sizeOfText(const QString& text);
std::optional<std::pair<GridSize, GridSize>> sizeRangeOf(const QString& text);

// These read the files that the options name. An error is a whole line for fail().
Expected<GenerateOptions, QString> generateOptionsOf(const Invocation& invocation);
/// Without the shape of --mask, --shape or --text.
Expected<GenerateOptions, QString> unshapedOptionsOf(const Invocation& invocation);
Expected<CellMask, QString> maskOfText(const FilePath& path, const QByteArray& bytes);

} // namespace gridwright
