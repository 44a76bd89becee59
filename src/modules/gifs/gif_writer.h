#pragma once

#include "render/export/animation.h"

namespace gridwright {

QByteArray writeGif(int frames, int hundredthsAFrame, const GifModule::FrameSource& source);

} // namespace gridwright
