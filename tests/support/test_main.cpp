#include "core/base/system.h"
#include "support/test.h"

#include <QApplication>
#include <QDir>
#include <QFileInfo>
#include <QFont>
#include <QScopeGuard>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <map>

namespace {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& registeredTests()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

} // namespace

bool gridwright::test::registerTest(const char* file, std::function<std::unique_ptr<QObject>()> make)
{
    return registeredTests().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), std::move(make)).second;
}

/// Usage: test_FOLDER [tst_NAME] [Qt Test arguments]. Without a name it runs every test of the folder.
int main(int argc, char** argv)
{
#ifdef Q_OS_WIN
    // Elsewhere the programs under test would inherit its signal settings, which they must make themselves.
    gridwright::os::prepareProcess(argc, argv);
#endif
    // Tests need no display, and never see the settings or drafts of whoever runs them.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());
    // Nor do they depend on that user's language, theme, scale or font.
    qputenv("LANGUAGE", "en");
    qputenv("LC_ALL", "C.UTF-8");
    for (const char* name : {"QT_QPA_PLATFORMTHEME", "QT_STYLE_OVERRIDE", "QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS",
                             "QT_FONT_DPI", "QT_IM_MODULE", "XDG_CURRENT_DESKTOP", "DESKTOP_SESSION"})
        qunsetenv(name);
    const QApplication application(argc, argv);
    QApplication::setFont(QFont("DejaVu Sans", QApplication::font().pointSize()));
    QApplication::setOrganizationName("Gridwright");
    QApplication::setApplicationName("Gridwright");
#if defined(Q_OS_WIN) || defined(Q_OS_DARWIN)
    // These systems ignore the XDG variables.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.filePath("config"));
    QStandardPaths::setTestModeEnabled(true);
    QApplication::setOrganizationName(QFileInfo(home.path()).fileName());
    const auto removeDrafts =
        qScopeGuard([data = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)] {
            QFileInfo(data).dir().removeRecursively();
        });
#endif

    QStringList arguments = QApplication::arguments();
    const QString only = arguments.value(1).startsWith("tst_") ? arguments.takeAt(1) : QString();
    int failures = 0;
    bool ranAny = false;
    for (const auto& [name, make] : registeredTests()) {
        if (only.isEmpty() || name == only) {
            failures += QTest::qExec(make().get(), arguments);
            ranAny = true;
        }
    }
    return ranAny && failures == 0 ? 0 : 1;
}
