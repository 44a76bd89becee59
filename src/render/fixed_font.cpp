#include "render/fixed_font.h"

#include <QFontDatabase>

namespace gridwright {

QFont fixedFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
#ifdef Q_OS_WIN
    // Qt's choice is Courier New, which is faint at small sizes. Wine has neither that nor Consolas.
    font.setFamilies({"Consolas", "Courier New", "DejaVu Sans Mono"});
#endif
    return font;
}

} // namespace gridwright
