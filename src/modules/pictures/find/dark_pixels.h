#pragma once

#include "core/base/control.h"
#include "core/grid/cell_mask.h"

#include <QImage>

#include <opencv2/core.hpp>
#include <optional>

namespace gridwright {

/// Says what to do with a pixel of a bright colour whose grey value is dark, such as pure red.
enum class BrightColours {
    CountAsDark,
    Ignore, ///< Leaves such pixels out, if most dark pixels are black or grey.
};

/// Returns the pixels that are darker than middle grey, or nothing if it was cancelled. It needs little memory at any
/// size.
std::optional<CellMask> darkPixels(const QImage& image, const Control& control, BrightColours brightColours);

CellMask cellMaskOf(const cv::Mat& mask);

} // namespace gridwright
