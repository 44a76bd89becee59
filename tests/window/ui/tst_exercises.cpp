// The rules and questions of course exercises, worked in the real window.

#include "support/test.h"
#include "window_rig.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QSpinBox>

using namespace gridwright;
using namespace gridwright::test;

namespace {

constexpr char iceRink[] = "######\n#S E #\n#  # #\n#    #\n######\n";
constexpr char smallHall[] = "#####\n#S  #\n#  E#\n#####\n";

void openMoreRules(WindowRig& rig)
{
    rig.press("Ctrl+Shift+R");
    rig.click("More Rules");
}

void typeNumber(WindowRig& rig, const char* name, const QString& number)
{
    auto* const box = rig.find<QAbstractSpinBox>(name);
    box->setFocus();
    box->selectAll();
    rig.type(number);
    rig.press("Return");
}

void pickFromList(WindowRig& rig, const char* name, const QString& textStart)
{
    auto* const list = rig.find<QComboBox>(name);
    if (!list->isVisible())
        rig.click("Algorithm and Routes");
    list->setFocus();
    rig.pick(*list, textStart);
    // The offscreen platform activates the list's popup late, after it has closed. This gives the focus back.
    QCoreApplication::processEvents();
    rig.window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&rig.window));
}

QString detailsOf(const WindowRig& rig)
{
    return rig.page().session().result().verdict().value().details.join(u' ');
}

void clickNamed(WindowRig& rig, const char* name)
{
    QTest::mouseClick(rig.find<QAbstractButton>(name), Qt::LeftButton);
    rig.settle();
}

} // namespace

class ExercisesTest : public QObject {
    Q_OBJECT

private slots:
    void aMapOfLettersIsReadAgainOnceTheyAreHeights()
    {
        WindowRig rig("Sabcdefg\nonmlkjih\npqrstuvw\ncabdEzyx\n");
        QVERIFY(rig.page().document().doubt());
        openMoreRules(rig);
        typeNumber(rig, "climb", "1");
        rig.showPanel("Result");
        rig.page().setFocus();
        rig.press("F5");
        QCOMPARE(rig.headline(), "Path found: 27 steps");
    }

    void iceIsSwitchedOnAndTheResultFollows()
    {
        WindowRig rig(iceRink);
        rig.press("F5");
        openMoreRules(rig);
        QVERIFY(!rig.find("fewestSlides")->isEnabled());
        pickFromList(rig, "slide", "Rest on");
        QCOMPARE(rig.labelText("remark"), "No path");
        QVERIFY2(detailsOf(rig).contains("A slide cannot stop at (1, 3)."), qPrintable(detailsOf(rig)));
        pickFromList(rig, "slide", "The end stops");
        QCOMPARE(detailsOf(rig), "That is 1 slide.");

        typeNumber(rig, "break", "1");
        rig.showPanel("Result");
        QVERIFY2(detailsOf(rig).contains("breaking walls and sliding on ice"), qPrintable(detailsOf(rig)));
    }

    void costsBecomeHeights()
    {
        WindowRig rig("1 9 4 7\n2 3 4 5\n9 2 9 6\n");
        rig.press("F5");
        QVERIFY(rig.headline().startsWith("Path found: cost"));
        openMoreRules(rig);
        typeNumber(rig, "climb", "1");
        QCOMPARE(rig.labelText("remark"), "Path found: 5 steps");
        typeNumber(rig, "climb", "0");
        QVERIFY2(detailsOf(rig).contains("too steep"), qPrintable(detailsOf(rig)));
    }

    void aKeySlidesThePlayerUntilItIsBlocked()
    {
        WindowRig rig("######\n#S  ##\n#    #\n#  E #\n######\n");
        openMoreRules(rig);
        pickFromList(rig, "slide", "Rest on");
        rig.press("F4");
        const PlayActivity& play = rig.page().session().play();
        rig.press("Down");
        QCOMPARE(play.position(), (Position{3, 1}));
        rig.press("Right");
        QCOMPARE(play.position(), (Position{3, 4}));
        QVERIFY(!play.hasArrived());
        rig.press("Backspace");
        QCOMPARE(play.position(), (Position{3, 1}));
        for (const char* key : {"Up", "Right", "Down"})
            rig.press(key);
        QVERIFY(play.hasArrived());
        QVERIFY2(play.status().endsWith("takes 4 steps."), qPrintable(play.status()));
    }

    void thePlayerBreaksOnlySoManyWalls()
    {
        WindowRig rig("#######\n#S# #E#\n#     #\n#######\n");
        openMoreRules(rig);
        typeNumber(rig, "break", "1");
        rig.press("F4");
        const PlayActivity& play = rig.page().session().play();
        for (int step = 0; step < 3; ++step)
            rig.press("Right");
        QCOMPARE(play.position(), (Position{1, 3}));
        QVERIFY(play.status().endsWith("The wall at (1, 4) is one more than may be broken."));
        rig.press("H");
        QTRY_VERIFY(rig.page().session().overlay().approach);
        QCOMPARE(rig.page().session().overlay().approach->route().moves.front(), Direction::Down);
    }

    void theBestRoutesAreCountedAndSteppedThrough()
    {
        WindowRig rig(smallHall);
        rig.press("F5");
        QVERIFY(!rig.find("stepper")->isVisible());
        pickFromList(rig, "routes", "Count");
        QCOMPARE(detailsOf(rig), "There are 3 best routes, which pass 6 cells in all.");
        QStringList copied;
        for (int route = 1; route <= 3; ++route) {
            QCOMPARE(rig.labelText("routeNumber"), QString("Route %1 of 3").arg(route));
            rig.choose("actionCopyMoves");
            copied << QGuiApplication::clipboard()->text();
            clickNamed(rig, "nextRoute");
        }
        QCOMPARE(copied, (QStringList{"E E S\n", "E S E\n", "S E E\n"}));
        clickNamed(rig, "previousRoute");
        QCOMPARE(rig.page().session().overlay().route->route().moves.front(), Direction::Down);
        rig.expectFileDialog("third.txt");
        rig.press("Ctrl+E");
        QCOMPARE(rig.folder.read("third.txt"), "#####\n#S  #\n#..E#\n#####\n");

        rig.drag({1, 3}, {1, 3});
        QCOMPARE(rig.labelText("routeNumber"), "Route 1 of 2");
    }

    void theCheapestRoutesAreListed()
    {
        WindowRig rig(smallHall);
        rig.press("F5");
        pickFromList(rig, "routes", "List");
        clickNamed(rig, "previousRoute");
        QCOMPARE(rig.labelText("routeNumber"), "Route 4 of 4, cost 5");
        typeNumber(rig, "mostRoutes", "2");
        QCOMPARE(detailsOf(rig), "Routes that repeat no cell: 2 listed, and there are more.");
    }

    void aFloodKeepsWithinACost()
    {
        WindowRig rig(smallHall);
        rig.press("F7");
        rig.click("Only within cost:");
        typeNumber(rig, "range", "1");
        QCOMPARE(rig.headline(), "3 cells within cost 1");
    }

    void eachExampleNeedsItsRule()
    {
        WindowRig rig;
        for (const auto& [action, rule] : {std::pair("actionExampleIce", Rule::Slide),
                                           {"actionExampleHeights", Rule::Climb},
                                           {"actionExampleBreaking", Rule::Break}}) {
            rig.choose(action);
            rig.press("F5");
            QCOMPARE(rig.page().banner().text(), "");
            const Puzzle puzzle = rig.page().document().puzzle();
            QVERIFY(Movement(puzzle).inForce().has(rule));
            QVERIFY(rig.headline().startsWith("Path found"));
            QVERIFY(solve(puzzle)->cost != solve(puzzle.board)->cost);
        }
    }
};

GRIDWRIGHT_TEST(ExercisesTest)
#include "tst_exercises.moc"
