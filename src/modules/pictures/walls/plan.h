#pragma once

#include "core/grid/board.h"
#include "io/formats/picture/cell_map.h"

#include <opencv2/core.hpp>

namespace gridwright {

/// A picture as cells, before it has ends. Its masks have a pixel a cell.
struct Plan {
    enum class Kind {
        Exact,   ///< Every pixel is as its cell is.
        Lattice, ///< Rooms and walls that were recognised.
        Pixels,
    };

    Kind kind = Kind::Exact;
    cv::Mat walls;
    CellMap map;
    bool hasThinWalls = false;
    bool fillsPicture = false; ///< No margin lies between its cells and the frame.

    cv::Mat outside;     ///< Empty where there is none.
    cv::Mat mostWalls;   ///< With all that might be wall. Empty where nothing is unclear.
    cv::Mat fewestWalls; ///< Likewise, with only what surely is.
    double corridor = 0; ///< As in Picture.

    cv::Mat floor() const { return outside.empty() ? ~walls : ~(walls | outside); }
    /// With these walls and the outside blocked, and no ends.
    Board boardWith(const cv::Mat& someWalls) const;
};

} // namespace gridwright
