#include "support/test.h"
#include "window/ui/help/manual_view.h"
#include "window/ui/help/manual_window.h"
#include "window/ui/panels/panel_table.h"
#include "window_rig.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTreeWidget>

using namespace gridwright;
using namespace gridwright::test;

class HelpTest : public QObject {
    Q_OBJECT

    static constexpr char passage[] = "#####\n#S E#\n#####\n";

    static QString headingAtTop(const QWidget& owner)
    {
        return owner.findChild<ManualView*>()->textCursor().block().text();
    }

    static void runCommand(WindowRig& rig, const QString& query)
    {
        rig.expectDialog([query](QDialog& dialog) {
            QTest::keyClicks(dialog.focusWidget(), query);
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        });
        rig.press("Ctrl+Shift+P");
    }

private slots:
    void aCommandIsFoundAndRunByEnter()
    {
        WindowRig rig(passage);
        runCommand(rig, "solve");
        QCOMPARE(rig.headline(), "Path found: 2 steps");
        runCommand(rig, "end SWAP");
        QCOMPARE(rig.grid(), "#####\n#E S#\n#####\n");
        runCommand(rig, "no such command");
        QCOMPARE(rig.grid(), "#####\n#E S#\n#####\n");

        // A command acts on the pane that was in use.
        rig.press("Ctrl+Shift+G");
        rig.type("x");
        runCommand(rig, "undo");
        QCOMPARE(rig.grid(), "#####\n#E S#\n#####\n");
        QVERIFY(!rig.find<QAction>("undoAction")->isEnabled());
    }

    void theFinderListsEveryActionWithItsKey()
    {
        WindowRig rig(passage);
        rig.expectDialog([&rig](QDialog& dialog) {
            const auto& list = *dialog.findChild<QTreeWidget*>();
            for (const QAction* action : rig.window.findChildren<QAction*>()) {
                const QString key = action->shortcut().toString(QKeySequence::NativeText);
                QVERIFY2(key.isEmpty() || list.findItems(key, Qt::MatchExactly, 2).size() == 1, qPrintable(key));
            }
            QCOMPARE(list.findItems("F6", Qt::MatchExactly, 2).front()->text(0), "Join Hashes");
        });
        rig.click("Find a Command");
    }

    void theManualOpensAtWhatIsInUse_data()
    {
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<QString>("heading");
        QTest::newRow("nothing yet") << QByteArray("Right") << "First Steps";
        QTest::newRow("a result") << QByteArray("F5") << "The three jobs";
        QTest::newRow("a tool") << QByteArray("Ctrl+5") << "Tools";
        QTest::newRow("an answer") << QByteArray("Ctrl+K") << "Check your answer";
        QTest::newRow("play") << QByteArray("F4") << "Play";
        QTest::newRow("notes") << QByteArray("Ctrl+Shift+G") << "Notes, text tools and drafts";
    }

    void theManualOpensAtWhatIsInUse()
    {
        QFETCH(const QByteArray, key);
        QFETCH(const QString, heading);
        WindowRig rig(passage);
        rig.press(key.constData());
        rig.hit("F1");
        const auto* const manual = rig.window.findChild<ManualWindow*>();
        QVERIFY(manual && manual->isVisible() && manual->isWindow());
        QCOMPARE(manual->windowTitle(), "Manual");
        QCOMPARE(headingAtTop(*manual), heading);
    }

    void aDialogHasItsOwnPage()
    {
        WindowRig rig(passage);
        rig.expectDialog([](QDialog& dialog) {
            QVERIFY(QTest::qWaitForWindowActive(&dialog));
            QTest::keyClick(dialog.windowHandle(), Qt::Key_F1);
            QVERIFY(dialog.findChild<ManualWindow*>());
            QCOMPARE(headingAtTop(dialog), "Generate");
        });
        rig.press("Ctrl+Shift+N");
    }

    void theManualIsSearchedAndItsLinksLeadOn()
    {
        WindowRig rig(passage);
        rig.choose("actionKeys");
        auto& manual = *rig.window.findChild<ManualWindow*>();
        auto& page = *manual.findChild<ManualView*>();
        QVERIFY(page.toPlainText().contains("F6\nJoin Hashes") && page.toPlainText().contains("Ctrl+]\nLarger"));
        QTest::keyClicks(manual.findChild<QLineEdit*>("query"), "LARGE notes");
        QCOMPARE(headingAtTop(manual), "Large notes");
        QVERIFY(!page.extraSelections().isEmpty());
        emit page.anchorClicked(QUrl("puzzles.md#play"));
        QCOMPARE(headingAtTop(manual), "Play");
        QTest::keyClicks(manual.findChild<QLineEdit*>("query"), " xyzzy");
        QCOMPARE(manual.findChild<QListWidget*>()->count(), 0);
    }

    void everyAddressLeadsToItsHeadingOrPicture()
    {
        const Manual manual(nullptr);
        QStringList addresses;
        for (const PanelRow& row : panelTable()) {
            if (row.manualPage)
                addresses << row.manualPage;
        }
        for (const Manual::Entry& entry : manual.contents()) {
            QVERIFY2(!entry.title.isEmpty(), qPrintable(entry.address));
            for (const auto& link :
                 QRegularExpression("\\]\\(([^) ]+)\\)").globalMatch(manual.markdownOf(entry.address)))
                addresses << (link.captured(1).startsWith(u'#') ? entry.address : QString()) + link.captured(1);
        }
        addresses.removeDuplicates();
        addresses.sort();
        QVERIFY(addresses.size() > 30);
        ManualView view;
        QString shownPage;
        for (const QString& address : std::as_const(addresses)) {
            const QString page = address.section(u'#', 0, 0);
            if (page.endsWith(".png")) {
                QVERIFY2(view.loadResource(QTextDocument::ImageResource, QUrl(page)).isValid(), qPrintable(page));
                continue;
            }
            QVERIFY2(!manual.markdownOf(page).isEmpty(), qPrintable(address));
            if (page != shownPage)
                view.showMarkdown(manual.markdownOf(page));
            shownPage = page;
            QVERIFY2(page == address || view.scrollToHeading(address.section(u'#', 1)), qPrintable(address));
        }
    }
};

GRIDWRIGHT_TEST(HelpTest)
#include "tst_help.moc"
