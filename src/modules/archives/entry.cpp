#include "modules/archives/zips.h"

extern "C" Q_DECL_EXPORT const void* gridwrightModule()
{
    static const gridwright::ArchiveModule functions{gridwright::readZip, gridwright::zipOf};
    return &functions;
}
