#include "core/analysis/check.h"
#include "core/generator/generate.h"
#include "core/search/solve.h"
#include "support/boards.h"
#include "support/test.h"
#include "window/document/grid/setup_edits.h"
#include "window/ui/book/book_tab.h"
#include "window_rig.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

using namespace gridwright;
using namespace gridwright::test;

class PuzzlesTest : public QObject {
    Q_OBJECT

    static constexpr char forked[] = "#######\n#S    #\n# ### #\n#   #E#\n#######\n";

    static QString factsOf(const QDialog& dialog) { return dialog.findChild<QLabel*>("facts")->text(); }
    static QString statusOf(const WindowRig& rig) { return rig.page().findChild<QLabel*>("status")->text(); }

private slots:
    void generatePreviewsRemembersAndStartsABook()
    {
        WindowRig rig(forked);
        const Board expected = *generate({{41, 11}, "kruskal", 7});
        rig.expectDialog([&](QDialog& dialog) {
            rig.pick(*dialog.findChild<QListWidget*>("algorithm"), "Kruskal");
            dialog.findChild<QSpinBox*>("rows")->setValue(10);
            dialog.findChild<QLineEdit*>("seed")->setText("7");
            QTRY_VERIFY(factsOf(dialog).startsWith(
                QStringLiteral("Size: 41x11, steps: %1,").arg(solve(expected)->route.steps())));
            dialog.accept();
        });
        rig.press("Ctrl+Shift+N");
        QCOMPARE(rig.grid(), textOf(expected));

        rig.expectDialog([](QDialog& dialog) {
            QCOMPARE(dialog.findChild<QListWidget*>("algorithm")->currentItem()->text(), "Kruskal");
            QCOMPARE(dialog.findChild<QSpinBox*>("rows")->value(), 10);
            QTest::mouseClick(dialog.findChild<QPushButton*>("booklet"), Qt::LeftButton);
        });
        // The book is not waited for, since it has many large mazes.
        rig.hit("Ctrl+Shift+N");
        QVERIFY(rig.window.tabs().currentBook());
        QCOMPARE(rig.window.tabs().currentBook()->recipe.value().options.algorithm, "kruskal");
    }

    void aHeartIsMadeSavedAndOpenedAgain()
    {
        WindowRig rig(forked);
        rig.expectDialog([&](QDialog& dialog) {
            rig.pick(*dialog.findChild<QListWidget*>("shape"), "Heart");
            dialog.findChild<QCheckBox*>("thin")->setChecked(true);
            dialog.accept();
        });
        rig.press("Ctrl+Shift+N");
        const Board heart = rig.page().board();
        QVERIFY(heart.tiling.isRooms() && heart.isOutside({0, heart.grid.columns() / 2}) && check(heart)->isUnique);
        rig.expectFileDialog("heart.txt");
        rig.press("Ctrl+S");
        rig.open("again.txt", rig.folder.read("heart.txt"));
        QCOMPARE(rig.grid(), textOf(heart));
    }

    void aNameGetsTheRoomsThatItNeedsUnlessTheUserChoseTheSize()
    {
        WindowRig rig(forked);
        rig.expectDialog([&](QDialog& dialog) {
            auto* const columns = dialog.findChild<QSpinBox*>("columns");
            rig.pick(*dialog.findChild<QListWidget*>("shape"), "Text");
            dialog.findChild<QLineEdit*>("text")->setText("MAXIMILIAN ALEXANDER");
            QTRY_VERIFY(columns->value() > 250);
            QVERIFY(!factsOf(dialog).contains("too coarse"));
            columns->setValue(101);
            QTRY_VERIFY(factsOf(dialog).contains("too coarse"));
            QCOMPARE(columns->value(), 101);
        });
        rig.press("Ctrl+Shift+N");
    }

    void aDrawnLineBecomesTheSolutionOrIsPointedAt()
    {
        WindowRig rig("###########\n#S        #\n#         #\n#         #\n#         #\n#      E  #\n###########\n");
        rig.stroke({rig.pointOf({1, 2}), rig.pointOf({1, 4}), rig.pointOf({5, 4}), rig.pointOf({5, 6})});
        rig.drag({2, 5}, {2, 9});
        rig.expectDialog([&](QDialog& dialog) {
            rig.pick(*dialog.findChild<QListWidget*>("shape"), "Line");
            QTRY_VERIFY(factsOf(dialog).startsWith("The line branches or breaks off at (2, 4)."));
            QVERIFY(!dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled());
        });
        rig.press("Ctrl+Shift+N");
        rig.press("Ctrl+Z");
        rig.expectDialog([](QDialog& dialog) { dialog.accept(); });
        rig.press("Ctrl+Shift+N");
        rig.press("F5");
        QCOMPARE(rig.headline(), "Path found: 10 steps");
        QVERIFY(check(rig.page().board())->isUnique);
        rig.press("Ctrl+Z");
    }

    void checkShowsASecondRouteAndOneClickShutsIt()
    {
        WindowRig rig("######\n#S   #\n#    #\n#   E#\n######\n");
        rig.press("F8");
        QCOMPARE(rig.labelText("headline", "checkPanel"), "Solvable, but in more than one way");
        const Overlay shown = rig.page().session().overlay();
        QVERIFY(shown.route && shown.approach && shown.route->route() != shown.approach->route());
        rig.click("Add Walls for One Solution");
        QTRY_COMPARE(rig.labelText("headline", "checkPanel"), "Simple and solvable");
        rig.press("Ctrl+Z");
        QVERIFY(!rig.window.isWindowModified());
    }

    void aMazeIsPlayedByKeysAndByDraggingAndNeverEdited()
    {
        WindowRig rig(forked);
        rig.press("F5");
        rig.press("F4");
        QVERIFY(rig.page().session().overlay().route->route().moves.empty());
        for (const char* key : {"Up", "X", "Del", "Ctrl+R", "Down", "Up", "Right"})
            rig.press(key);
        QCOMPARE(statusOf(rig), "3 steps");
        QCOMPARE(rig.page().session().overlay().route->route().moves, std::vector{Direction::Right});
        rig.press("H");
        QTRY_VERIFY(rig.page().session().overlay().approach);
        rig.stroke({rig.pointOf({1, 2}), rig.pointOf({1, 5}), rig.pointOf({3, 5})});
        QCOMPARE(statusOf(rig), "You made it in 8 steps. The best route, dotted, takes 6 steps. Hints: 1.");
        rig.click("Start Again");
        rig.stroke({rig.pointOf({1, 5}), rig.pointOf({3, 5})});
        QCOMPARE(statusOf(rig), "You made it in 6 steps. No route is better.");
        rig.press("Esc");
        QVERIFY(!rig.page().session().play().isOn());
        QCOMPARE(rig.grid(), forked);
    }

    void playFollowsTheRules()
    {
        WindowRig rig("#######\n#a SAE#\n#######\n");
        setRules(rig.page().document(), {.lettersAreKeys = true});
        rig.press("F4");
        rig.press("Right");
        QVERIFY(statusOf(rig).endsWith("That door needs its key."));
        for (const char* key : {"Left", "Left", "Right", "H"})
            rig.press(key);
        QTRY_VERIFY(rig.page().session().overlay().approach);
        QCOMPARE(rig.page().session().overlay().approach->route().moves, std::vector(3, Direction::Right));
        rig.drag({1, 5}, {1, 5});
        QVERIFY(statusOf(rig).startsWith("You made it in 6 steps. No route"));
    }

    void aMazeIsExportedForCuttingAtARealSize()
    {
        WindowRig rig(forked);
        rig.press("F5");
        rig.expectDialog([&](QDialog& dialog) {
            auto* const forCutting = dialog.findChild<QCheckBox*>("forCutting");
            auto* const thickness = dialog.findChild<QDoubleSpinBox*>("wallThickness");
            QVERIFY(!forCutting->isVisible());
            rig.pick(*dialog.findChild<QComboBox*>("kind"), "SVG");
            auto* const width = dialog.findChild<QDoubleSpinBox*>("realWidth");
            for (const char* typed : {"4in", "12 cm"}) {
                width->selectAll();
                QTest::keyClicks(width, typed);
                width->interpretText();
                QCOMPARE(width->value(), typed[0] == '4' ? 101.6 : 120);
            }
            forCutting->click();
            thickness->setValue(90);
            QTRY_VERIFY(factsOf(dialog).contains("thicker than the corridors"));
            QVERIFY(!dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled());
            thickness->setValue(3);
            QTRY_VERIFY(factsOf(dialog).startsWith("Size: 120.0 ×"));
            dialog.accept();
        });
        rig.expectFileDialog("cut.svg");
        rig.choose("actionExportPicture");
        const QByteArray svg = rig.folder.read("cut.svg");
        QVERIFY(svg.contains("width=\"120mm\"") && svg.count("<path") == 1 && svg.contains("fill=\"none\""));
    }

    void oneStyleServesExportAndPrint()
    {
        WindowRig rig(forked);
        rig.expectDialog([&](QDialog& dialog) {
            rig.pick(*dialog.findChild<QComboBox*>("walls"), "Thin");
            dialog.findChild<QSpinBox*>("cellSize")->setValue(20);
            dialog.findChild<QDoubleSpinBox*>("lineWidth")->setValue(3);
            dialog.accept();
        });
        rig.expectFileDialog("thin.png");
        rig.choose("actionExportPicture");
        const QImage picture = QImage::fromData(rig.folder.read("thin.png"));
        QVERIFY(qGray(picture.pixel(70, 12)) < 100 && qGray(picture.pixel(70, 13)) > 200);
        rig.window.tabs().open(rig.folder.filePath("thin.png"));
        rig.settle();
        rig.press("F5");
        QCOMPARE(rig.headline(), "Path found: 6 steps");
        rig.expectDialog(
            [](QDialog& dialog) { QCOMPARE(dialog.findChild<QDoubleSpinBox*>("lineWidth")->value(), 3.0); });
        rig.press("Ctrl+P");
    }
};

GRIDWRIGHT_TEST(PuzzlesTest)
#include "tst_puzzles.moc"
