#pragma once

#include "core/base/control.h"
#include "render/scene/scene.h"

#include <QImage>

namespace gridwright {

/// Paints the whole board in the middle of an image, as the view would show it. It may run on any thread.
QImage imageOfBoard(const Board& board, const Overlay& overlay, QSize size, const Theme& theme, const Control& control);

} // namespace gridwright
