#pragma once

#include "io/files/file_io.h"
#include "render/scene/lessons.h"

#include <QImage>

namespace gridwright {

/// The module that writes GIFs.
struct GifModule {
    static constexpr char moduleName[] = "gifs";

    /// Gives each frame, as an Indexed8 image of one size and colour table, or a null one to stop.
    using FrameSource = std::function<QImage(int index)>;
    /// A loop that rests on its last frame. Empty after a failure.
    QByteArray (*write)(int frames, int hundredthsAFrame, const FrameSource& source);
};

// A long search shows several steps a frame. `cellPixels` may be 0, for a size that suits. The error is a whole line.

Expected<QByteArray, QString> gifOf(const Board& board, const Animation& animation, int cellPixels,
                                    const Control& control = {});
/// Writes frame-0001.png and so on into a folder, which must hold no frames yet. Empty on success.
QString writeFrames(const FilePath& folder, const Board& board, const Animation& animation, int cellPixels,
                    const Control& control = {});

} // namespace gridwright
