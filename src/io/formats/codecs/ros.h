#pragma once

#include "io/formats/picture/picture.h"

namespace gridwright {

/// Space that the robot has not seen.
inline constexpr char unknownSymbol = '?';
inline constexpr char ownMapComment[] = "# CREATOR: Gridwright";

bool isPgm(const QByteArray& bytes);

} // namespace gridwright
