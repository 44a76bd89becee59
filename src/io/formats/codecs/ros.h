#pragma once

#include "io/formats/picture/picture.h"

#include <cstdint>

namespace gridwright {

/// Space that the robot has not seen.
inline constexpr char unknownSymbol = '?';
inline constexpr char ownMapComment[] = "# CREATOR: Gridwright";
/// The second comment of a saved map. The version of the comment follows, and then MapGreys::settings.
inline constexpr char mapSettingsComment[] = "# Gridwright map settings ";
inline constexpr int mapSettingsVersion = 1;

/// The greys that map_saver writes.
inline constexpr std::uint8_t occupiedGrey = 0;
inline constexpr std::uint8_t unknownGrey = 205;
inline constexpr std::uint8_t freeGrey = 254;

bool isPgm(const QByteArray& bytes);

} // namespace gridwright
