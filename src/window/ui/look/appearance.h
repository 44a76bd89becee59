#pragma once

#include <QList>
#include <QString>

namespace gridwright {

/// Sets the style, and the stored theme and language. Call it before any widget is made, because each of these makes
/// all widgets work again.
void applyStoredAppearance();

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
