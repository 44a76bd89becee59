#pragma once

#include "cli/command.h"
#include "cli/output/console.h"
#include "cli/output/report.h"
#include "core/rules/puzzle.h"

namespace gridwright {

/// The options that say how a picture or a booklet looks. Their choices are in the order of the enums in PrintStyle.
QList<Option> styleOptions();
/// The style options and --cell-size.
QList<Option> pictureOptions();

/// The option --to, which names the format to write.
Option targetOption();
/// Writes the maze as --to graph asks.
[[nodiscard]] ExitStatus deliverGraph(const Report& report, const Destination& destination, const Puzzle& puzzle);

/// Reports that the output's name asks for a picture while --to asks for text, and returns Failed.
[[nodiscard]] ExitStatus failPictureWithTo(const FilePath& output);

} // namespace gridwright
