#include "window/ui/look/appearance.h"

#include "window/document/settings.h"
#include "window/ui/look/flat_style.h"

#include <QApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QPalette>
#include <QTranslator>

namespace gridwright {

namespace {

constexpr char ownLanguageName[] = QT_TRANSLATE_NOOP("Language", "English");

QString translationPath(const QString& code)
{
    return ":/translations/gridwright_" + code + ".qm";
}

QStringList translatedLanguages()
{
    QStringList codes;
    for (const QString& file : QDir(":/translations").entryList(QDir::Files, QDir::Name))
        codes << file.section(u'.', 0, 0).section(u'_', 1);
    return codes;
}

struct PaletteColours {
    QColor window;
    QColor button;
    QColor base;
    QColor text;
    QColor link;
};

QPalette paletteOf(const PaletteColours& colours)
{
    constexpr int faintTextAlpha = 115;
    constexpr QRgb highlight = 0x2f6fd0;
    const auto& [window, button, base, text, link] = colours;
    QPalette palette(button, window);
    QColor faint = text;
    faint.setAlpha(faintTextAlpha);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    // Without these, Qt would derive bright and dark edges from the colour of the buttons.
    palette.setColor(QPalette::Light, button);
    palette.setColor(QPalette::Mid, QColor(qGray(window.rgb()) < 128 ? 0x555d6b : 0xc3c9d4));
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, base);
    constexpr int placeholderAlpha = 160;
    faint.setAlpha(placeholderAlpha);
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Highlight, QColor(highlight));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, link);
    return palette;
}

QPalette lightPalette()
{
    return paletteOf({.window = QColor(0xf3f4f7),
                      .button = QColor(Qt::white),
                      .base = QColor(Qt::white),
                      .text = QColor(0x1c222e),
                      .link = QColor(0x1a5fc4)});
}

/// Whether the desktop has colours of its own. If it has none, Qt gives the grey of its Fusion style.
bool hasDesktopColours()
{
    constexpr QRgb fusionGrey = 0xffefefef;
    return QApplication::palette().color(QPalette::Window).rgb() != fusionGrey;
}

QString systemLanguage()
{
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale wanted(name);
        for (const QString& code : QStringList{"en"} + translatedLanguages()) {
            if (const QLocale offered(code);
                offered.language() == wanted.language() && offered.script() == wanted.script())
                return code;
        }
    }
    return "en";
}

} // namespace

void applyStoredAppearance()
{
    if (!dynamic_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    const Settings settings;
    applyTheme(settings.value("view/theme").toString());
    applyLanguage(settings.value("view/language").toString());
}

void applyTheme(const QString& name)
{
    if (name == u"dark")
        QApplication::setPalette(paletteOf({.window = QColor(0x2a2f38),
                                            .button = QColor(0x373d48),
                                            .base = QColor(0x1d2128),
                                            .text = QColor(0xe3e8f0),
                                            .link = QColor(0x7db3ff)}));
    else if (name == u"light")
        QApplication::setPalette(lightPalette());
    else
        QApplication::setPalette(QPalette());
    if (!hasDesktopColours())
        QApplication::setPalette(lightPalette());
}

QList<Language> availableLanguages()
{
    QList<Language> languages{{"en", ownLanguageName}};
    for (const QString& code : translatedLanguages()) {
        if (QTranslator translator; translator.load(translationPath(code)))
            languages.append({code, translator.translate("Language", ownLanguageName)});
    }
    return languages;
}

void applyLanguage(const QString& code)
{
    qDeleteAll(qApp->findChildren<QTranslator*>("language"));
    const QString chosen = code.isEmpty() ? systemLanguage() : code;
    if (!QFile::exists(translationPath(chosen)))
        return;
    for (const QString& path :
         {QString(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + chosen), translationPath(chosen)}) {
        auto* translator = new QTranslator(qApp);
        translator->setObjectName("language");
        if (translator->load(path))
            QApplication::installTranslator(translator);
    }
}

} // namespace gridwright
