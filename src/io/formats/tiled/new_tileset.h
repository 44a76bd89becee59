#pragma once

namespace gridwright {

/// The tiles of a map that Gridwright makes, from left to right in their image.
enum class NewTile { Floor, Wall, Outside };
inline constexpr int newTileCount = 3;

} // namespace gridwright
