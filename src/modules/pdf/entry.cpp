#include "modules/pdf/pdf_pages.h"

extern "C" Q_DECL_EXPORT const void* gridwrightModule()
{
    static const gridwright::PdfModule functions{gridwright::renderPdfPage};
    return &functions;
}
