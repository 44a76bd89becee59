#pragma once

#include <QList>
#include <QString>

namespace gridwright {

/// The name is "light", "dark", or empty for the system's colours.
void applyTheme(const QString& name);

struct Language {
    QString code; ///< An example is "de" or "zh_CN".
    QString name; ///< The name is in that language.
};

/// Returns English and every translation that the program holds.
QList<Language> availableLanguages();
/// An empty code follows the system. Qt's own dialogs follow too.
void applyLanguage(const QString& code);

} // namespace gridwright
