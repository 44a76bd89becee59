#include "modules/archives/zip_reader.h"

extern "C" Q_DECL_EXPORT const void* gridwrightModule()
{
    static const gridwright::ArchiveModule functions{gridwright::readZip};
    return &functions;
}
