#pragma once

#include "io/formats/codecs/image.h"

namespace gridwright {

CellsOrIssue readPicture(const Input& input);

} // namespace gridwright
