#include "modules/cli_graphics/outputs.h"

extern "C" Q_DECL_EXPORT const void* gridwrightModule()
{
    using namespace gridwright;
    static const GraphicsModule functions{deliverPicture,     gifOfSearch, gifOfMaking,     writeFramesOfSearch,
                                          writeClassFeedback, runBooklet,  shapedOptionsOf, isColour};
    return &functions;
}
