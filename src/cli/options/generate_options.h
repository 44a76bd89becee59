#pragma once

#include "cli/command.h"
#include "core/generator/generate.h"

// The options that say which maze to make.

namespace gridwright {

/// All of them except --size and --count.
QList<Option> generateOptions();
Option sizeOption();
/// The option --count, which takes a number of mazes from 1 to `most`.
Option countOption(const QString& help, int most);
std::optional<GridSize> sizeOfText(const QString& text);
std::optional<std::pair<GridSize, GridSize>> sizeRangeOf(const QString& text);

// These read the files that the options name. An error is a whole line for fail().
/// Adds to `notes` what the user should know about the shape or the line.
Expected<GenerateOptions, QString> generateOptionsOf(const Invocation& invocation, QStringList& notes);
/// Ignores --mask, --shape and --text, which need the graphics module.
Expected<GenerateOptions, QString> unshapedOptionsOf(const Invocation& invocation);
Expected<CellMask, QString> maskOfText(const FilePath& path, const QByteArray& bytes);

} // namespace gridwright
