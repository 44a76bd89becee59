#pragma once

#include "core/grid/grid_limits.h"
#include "io/formats/save/robot_map.h"

#include <array>
#include <cstdint>

namespace gridwright {

/// The first comment of a PGM that Gridwright saved by itself, without a YAML file.
inline constexpr char ownMapComment[] = "# CREATOR: Gridwright";
/// The second comment of such a PGM. The version of the comment follows, and then the map's settings.
inline constexpr char mapSettingsComment[] = "# Gridwright map settings ";
inline constexpr int mapSettingsVersion = 1;
inline constexpr qsizetype mostYamlBytes = 1 << 16;

/// The greys that map_saver writes.
inline constexpr std::uint8_t occupiedGrey = 0;
inline constexpr std::uint8_t unknownGrey = 205;
inline constexpr std::uint8_t freeGrey = 254;

enum class MapSpace : std::uint8_t { Free, Occupied, Unknown };

/// What each of the board's symbols is when it is saved as a robot's map.
std::array<MapSpace, limits::symbols> spacesOfSymbols(const Board& board);

/// What the module needs to write a robot's map.
struct MapToWrite {
    const Board& board;
    const Picture* picture; ///< What the board was read from, or null.
    MapFiles files;
    const SavePlace& place;
    const Control& control;
};

bool isPgm(const QByteArray& bytes);

} // namespace gridwright
