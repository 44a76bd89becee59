#pragma once

#include "io/formats/codecs/values.h"

namespace gridwright {

/// Returns the spelling that writes rows of separated values in that style.
Spelling valueSpelling(ValueStyle style);

} // namespace gridwright
