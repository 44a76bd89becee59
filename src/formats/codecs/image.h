#pragma once

#include "formats/format.h"

namespace gridwright {

/// Turning pixels into cells needs more than Qt Core, so pictures/ brings the reader.
void setPictureReader(CellsOrIssue (*read)(const Input&));

} // namespace gridwright
