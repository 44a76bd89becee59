#include "modules/gifs/gif_writer.h"

extern "C" Q_DECL_EXPORT const void* gridwrightModule()
{
    static const gridwright::GifModule functions{gridwright::writeGif};
    return &functions;
}
