#include "render/paper.h"

#include <QLocale>
#include <QStringList>

namespace gridwright {

QPageSize usualPaper()
{
    static const QStringList letterCountries{"BZ", "CA", "CL", "CO", "CR", "GT", "MX",
                                             "NI", "PA", "PH", "PR", "SV", "US", "VE"};
    QLocale locale = QLocale::system();
    for (const char* variable : {"LANG", "LC_PAPER", "LC_ALL"}) {
        if (!qEnvironmentVariableIsEmpty(variable))
            locale = QLocale(qEnvironmentVariable(variable));
    }
    return letterCountries.contains(QLocale::territoryToCode(locale.territory())) ? QPageSize::Letter : QPageSize::A4;
}

} // namespace gridwright
