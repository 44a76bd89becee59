#pragma once

#include "core/base/control.h"
#include "core/grid/cell_mask.h"

#include <QImage>

#include <opencv2/core.hpp>
#include <optional>

namespace gridwright {

/// The pixels below middle grey, in little memory at any size. With `sparesColours`, a bright colour among black or
/// grey walls is left out. Nothing after Cancel.
std::optional<CellMask> darkPixels(const QImage& image, const Control& control, bool sparesColours);

CellMask cellMaskOf(const cv::Mat& mask);

} // namespace gridwright
