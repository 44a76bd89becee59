#include "window/ui/appearance.h"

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
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Highlight, QColor(highlight));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, link);
    return palette;
}

QString systemLanguage()
{
    const QList<Language> known = availableLanguages();
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale wanted(name);
        for (const Language& language : known) {
            if (const QLocale offered(language.code);
                offered.language() == wanted.language() && offered.script() == wanted.script())
                return language.code;
        }
    }
    return known.front().code;
}

} // namespace

void applyTheme(const QString& name)
{
    if (name == u"dark")
        QApplication::setPalette(paletteOf({.window = QColor(0x2a2f38),
                                            .button = QColor(0x373d48),
                                            .base = QColor(0x1d2128),
                                            .text = QColor(0xe3e8f0),
                                            .link = QColor(0x7db3ff)}));
    else if (name == u"light")
        QApplication::setPalette(paletteOf({.window = QColor(0xf3f4f7),
                                            .button = QColor(0xf3f4f7),
                                            .base = QColor(Qt::white),
                                            .text = QColor(0x1c222e),
                                            .link = QColor(0x1a5fc4)}));
    else
        QApplication::setPalette(QPalette());
}

QList<Language> availableLanguages()
{
    QList<Language> languages{{"en", ownLanguageName}};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList(QDir::Files, QDir::Name)) {
        if (QTranslator translator; translator.load(file.filePath()))
            languages.append({file.baseName().section(u'_', 1), translator.translate("Language", ownLanguageName)});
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
