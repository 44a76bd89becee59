#pragma once

#include "render/export/animation.h"

namespace gridwright {

QByteArray writeGif(int frames, int hundredthsPerFrame, const GifModule::FrameSource& source);

} // namespace gridwright
