#pragma once

namespace gridwright {

/// From now on pictures open as grids. Call it before any thread reads one.
void enablePictures();

} // namespace gridwright
