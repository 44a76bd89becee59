#pragma once

#include "cli/command.h"

namespace gridwright {

/// How a picture or a booklet looks. Their choices are in the order of PrintStyle's.
QList<Option> styleOptions();
/// Those, and --cell-size.
QList<Option> pictureOptions();

} // namespace gridwright
