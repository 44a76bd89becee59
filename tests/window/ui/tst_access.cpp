#include "support/test.h"
#include "window/ui/look/appearance.h"
#include "window_rig.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QTabBar>

#if __has_include(<qpa/qplatformaccessibility.h>)
#include "window/ui/help/manual_window.h"
#include "window/ui/notes/notes_panel.h"

#include <private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>
#endif

using namespace gridwright;
using namespace gridwright::test;

class AccessTest : public QObject {
    Q_OBJECT

    static constexpr char passage[] = "#####\n#S E#\n#####\n";

    /// This collects what a screen reader would have said.
    static QStringList& spoken()
    {
        static QStringList sentences;
        return sentences;
    }
    static void listen(QAccessibleEvent* event)
    {
        if (event->type() == QAccessible::Alert || event->type() == QAccessible::Focus) {
            if (const QAccessibleInterface* speaker = event->accessibleInterface())
                spoken() << speaker->text(QAccessible::Name);
        }
    }

    /// Qt sends events only while a screen reader runs, and has no public way to pretend that one does.
    static void setScreenReader([[maybe_unused]] bool isRunning)
    {
        QAccessible::installUpdateHandler(isRunning ? listen : nullptr);
#if __has_include(<qpa/qplatformaccessibility.h>)
        QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(isRunning);
#endif
    }

    static QStringList namelessControls(const QWidget& within)
    {
        QStringList nameless;
        for (QWidget* widget : within.findChildren<QWidget*>()) {
            const bool isPart = widget->window() != within.window() || qobject_cast<QHeaderView*>(widget) ||
                                widget->objectName().startsWith("qt_") || qobject_cast<QTabBar*>(widget);
            if (isPart || !widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy())
                continue;
            const QAccessibleInterface* const face = QAccessible::queryAccessibleInterface(widget);
            // A combo box gives its value as its name, so only a label or a name of its own counts for it.
            const bool isNamed = !widget->accessibleName().isEmpty() ||
                                 !face->relations(QAccessible::Label).isEmpty() ||
                                 (!qobject_cast<QComboBox*>(widget) && !face->text(QAccessible::Name).isEmpty());
            if (!isNamed)
                nameless << widget->metaObject()->className() + (' ' + widget->objectName());
        }
        return nameless;
    }

    static void chooseFrom(WindowRig& rig, const char* menu, const QString& data)
    {
        for (QAction* action : rig.find<QMenu>(menu)->actions()) {
            if (!action->isSeparator() && action->data().toString() == data)
                action->trigger();
        }
        rig.settle();
    }

private slots:
    void cleanup()
    {
        Worker::waitForAll();
        applyLanguage("en");
        applyTheme({});
        setScreenReader(false);
    }

    void cellsAndResultsAreAnnounced()
    {
        WindowRig rig(passage);
        QAccessibleInterface* const grid = QAccessible::queryAccessibleInterface(&rig.page().view());
        QCOMPARE(grid->role(), QAccessible::Table);
        QCOMPARE(grid->text(QAccessible::Name), "Grid maze.txt");
        setScreenReader(true);
        rig.press("Down");
        rig.press("Right");
        const QAccessibleInterface* const cell = grid->tableInterface()->cellAt(1, 1);
        QCOMPARE(cell->text(QAccessible::Name), "row 1, column 1: start");
        QVERIFY(cell->state().focused);
        QVERIFY(cell->rect().contains(rig.window.mapToGlobal(rig.pointOf({1, 1}))));
        if (!QAccessible::isActive())
            QSKIP("The rest needs Qt's private headers.");
        QCOMPARE(spoken().back(), "row 1, column 1: start");
        rig.press("F5");
        QVERIFY(spoken().contains("Path found: 2 steps"));

        rig.choose("actionShowSide");
        rig.drag({1, 2}, {1, 2});
        QVERIFY(spoken().back().startsWith("No path"));
    }

    void everyControlHasAName()
    {
        WindowRig rig(passage);
        rig.page().banner().say(Banner::Tone::Warning, "Mind this.");
        rig.expectDialog([](QDialog& /*folderChooser*/) {});
        for (const char* action : {"actionSolve", "actionShowLegend", "actionRules", "actionCheck", "actionWatch",
                                   "actionCompare", "actionCheckAnswer", "actionVerify", "findAction", "readAction"}) {
            rig.choose(action);
            QCOMPARE(namelessControls(rig.window).join(", "), QString());
        }
        rig.choose("actionKeys");
        QCOMPARE(namelessControls(*rig.window.findChild<ManualWindow*>()).join(", "), QString());
        rig.press("Ctrl+G");
        for (const char* action : {"actionNew", "actionGenerate", "actionExportPicture", "actionPrint", "actionAssign",
                                   "actionResize", "actionAddSymbol", "actionFindCommand"}) {
            rig.expectDialog([](QDialog& dialog) { QCOMPARE(namelessControls(dialog).join(", "), QString()); });
            rig.choose(action);
        }
        rig.openSmallBook();
        QCOMPARE(namelessControls(rig.window).join(", "), QString());
        rig.expectDialog([](QDialog& dialog) { QCOMPARE(namelessControls(dialog).join(", "), QString()); });
        rig.choose("actionFillBook");
    }

    void tabGoesFromTheGridThroughTheSideAndBack()
    {
        WindowRig rig(passage);
        rig.press("F5");
        QStringList order;
        for (int step = 0; step < 60 && (step == 0 || !rig.page().view().hasFocus()); ++step) {
            rig.press("Tab");
            order << QApplication::focusWidget()->objectName();
        }
        QVERIFY2(rig.page().view().hasFocus(), qPrintable(order.join(u' ')));
        QStringList landmarks{"sideTabs", "watch", "form", "output", "showOptions", "name", "readButton", "editor"};
        order.removeIf([&](const QString& name) { return !landmarks.contains(name); });
        QCOMPARE(order, landmarks);

        // Panels that are made later take their place in that order too.
        for (const char* key : {"Ctrl+Shift+R", "Ctrl+K"}) {
            rig.press(key);
            order.clear();
            for (int step = 0; step < 60 && !rig.page().view().hasFocus(); ++step) {
                rig.press("Tab");
                order << QApplication::focusWidget()->objectName();
            }
            QVERIFY2(rig.page().view().hasFocus() && order.contains("editor"), qPrintable(order.join(u' ')));
        }
    }

    void theDarkThemeReachesTheGrid()
    {
        WindowRig rig(passage);
        chooseFrom(rig, "menuTheme", "dark");
        QCOMPARE(rig.window.grab().toImage().pixel(rig.pointOf({1, 2})), Theme::dark().floor);
        chooseFrom(rig, "menuTheme", "");
        QCOMPARE(rig.window.grab().toImage().pixel(rig.pointOf({1, 2})), Theme::light().floor);
    }

    void eachLanguageTakesOverAtOnceAndFitsASmallScreen_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("headline");
        QTest::newRow("en") << "en"
                            << "Path found: 2 steps";
        QTest::newRow("de") << "de"
                            << "Weg gefunden: 2 Schritte";
        QTest::newRow("es") << "es"
                            << "Camino encontrado: 2 pasos";
        QTest::newRow("fr") << "fr"
                            << "Chemin trouvé\u00a0: 2 pas";
        QTest::newRow("ja") << "ja"
                            << "経路が見つかりました: 2 歩";
        QTest::newRow("pt_BR") << "pt_BR"
                               << "Caminho encontrado: 2 passos";
        QTest::newRow("ru") << "ru"
                            << "Путь найден: 2 шага";
        QTest::newRow("zh_CN") << "zh_CN"
                               << "已找到路径：2 步";
    }
    void eachLanguageTakesOverAtOnceAndFitsASmallScreen()
    {
        QFETCH(QString, code);
        QFETCH(QString, headline);
        WindowRig rig(passage);
        rig.press("F5");
        chooseFrom(rig, "menuLanguage", code);
        QCOMPARE(rig.headline(), headline);
        QCOMPARE(rig.find<QAction>("tool-pen")->text() == "Pen", code == "en");
        QCOMPARE(QMessageBox(QMessageBox::NoIcon, {}, {}, QMessageBox::Cancel)
                         .buttons()
                         .front()
                         ->text()
                         .contains("Cancel") &&
                     code != "es" && code != "pt_BR",
                 code == "en");
        rig.choose("actionCompare");
        const QSize least = rig.window.minimumSizeHint();
        QVERIFY2(least.width() <= 1024 && least.height() <= 560,
                 qPrintable(QStringLiteral("%1x%2").arg(least.width()).arg(least.height())));

        rig.window.resize(1024, 600);
        for (const char* action : {"actionCompare", "actionCheckAnswer", "actionCheck", "actionWatch"}) {
            rig.page().setFocus();
            rig.choose(action);
            const auto& tabs = *rig.find<QTabBar>("sideTabs");
            QVERIFY2(tabs.count() == 4 && tabs.sizeHint().width() <= tabs.width(), qPrintable(rig.sideTabs()));
            QCOMPARE(rig.window.size(), QSize(1024, 600));
        }

        rig.openSmallBook();
        QCOMPARE(rig.window.size(), QSize(1024, 600));

        QList<QMenu*> menus = rig.window.menuBar()->findChildren<QMenu*>();
        menus += rig.window.notes().findChildren<QMenu*>(Qt::FindDirectChildrenOnly);
        QSet<QKeySequence> altKeys;
        for (const QAction* action : rig.window.menuBar()->actions())
            altKeys << QKeySequence::mnemonic(action->text());
        QCOMPARE(altKeys.size(), rig.window.menuBar()->actions().size());
        for (const QMenu* menu : std::as_const(menus)) {
            QVERIFY2(std::ranges::count(menu->actions(), false, &QAction::isSeparator) <= 13,
                     qPrintable(menu->title()));
            QSet<QKeySequence> mnemonics;
            for (const QAction* action : menu->actions()) {
                const QKeySequence mnemonic = QKeySequence::mnemonic(action->text());
                QVERIFY2(mnemonic.isEmpty() || !mnemonics.contains(mnemonic), qPrintable(action->text()));
                mnemonics << mnemonic;
                const bool isInTheBar = rig.window.menuBar()->actions().contains(menu->menuAction());
                QVERIFY2(!isInTheBar || action->isSeparator() || !mnemonic.isEmpty(), qPrintable(action->text()));
            }
        }
    }
};

GRIDWRIGHT_TEST(AccessTest)
#include "tst_access.moc"
