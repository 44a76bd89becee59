#include "modules/compression/streams.h"

extern "C" Q_DECL_EXPORT const void* gridwrightModule()
{
    static const gridwright::CompressionModule functions{gridwright::unpackStream, gridwright::packStream};
    return &functions;
}
