#pragma once

#include "cli/command.h"
#include "cli/output/console.h"

namespace gridwright {

/// How a picture or a booklet looks. Their choices are in the order of PrintStyle's.
QList<Option> styleOptions();
/// Those, and --cell-size.
QList<Option> pictureOptions();

/// Reports that the output's name asks for a picture while --to asks for text, and returns Failed.
[[nodiscard]] ExitStatus failPictureWithTo(const FilePath& output);

} // namespace gridwright
