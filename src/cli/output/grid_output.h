#pragma once

#include "cli/command.h"
#include "cli/output/console.h"

namespace gridwright {

/// The options that say how a picture or a booklet looks. Their choices are in the order of the enums in PrintStyle.
QList<Option> styleOptions();
/// The style options and --cell-size.
QList<Option> pictureOptions();

/// Reports that the output's name asks for a picture while --to asks for text, and returns Failed.
[[nodiscard]] ExitStatus failPictureWithTo(const FilePath& output);

} // namespace gridwright
