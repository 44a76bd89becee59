#include "cli/graphics_module.h"

#include "io/files/module.h"

namespace gridwright {

const GraphicsModule& graphicsModule()
{
    if (const GraphicsModule* functions = moduleOf<GraphicsModule>())
        return *functions;
    throw MissingGraphicsModule();
}

} // namespace gridwright
