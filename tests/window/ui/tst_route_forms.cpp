// Routes at any angle, waypoints, commands and micromouse files in the window.

#include "support/test.h"
#include "window_rig.h"

#include <QClipboard>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QSignalSpy>

using namespace gridwright;
using namespace gridwright::test;

class RouteFormsTest : public QObject {
    Q_OBJECT

    static constexpr char hall[] = "#######\n#S   E#\n#     #\n#######\n";

    static QString shownOutput(const WindowRig& rig) { return rig.find<QPlainTextEdit>("output")->toPlainText(); }
    static void pickForm(WindowRig& rig, const char* form)
    {
        rig.pick(*rig.find<QComboBox>("form", "resultPanel"), form);
    }
    static void solveAtAnyAngle(WindowRig& rig)
    {
        rig.showPanel("Rules");
        rig.click("Straight legs at any angle");
        rig.press("F5");
        rig.showPanel("Result");
    }

private slots:
    void aRouteAtAnyAngleFollowsThePen()
    {
        WindowRig rig(hall);
        solveAtAnyAngle(rig);
        QCOMPARE(rig.headline(), "Path found: length 4");
        pickForm(rig, "Waypoints");
        rig.hold({1, 3});
        const QString waypoints = "x,y,yaw\n1.5,1.5,0.321751\n3,2,0\n4,2,-0.321751\n5.5,1.5,-0.321751";
        QTRY_COMPARE(shownOutput(rig), waypoints);
        rig.letGo({1, 3});
        QCOMPARE(rig.page().session().overlay().route->route().line.size(), 4U);
        rig.click("Copy");
        QCOMPARE(QGuiApplication::clipboard()->text(), waypoints + u'\n');
        rig.expectFileDialog("route.csv");
        rig.click("Save");
        QCOMPARE(QString::fromUtf8(rig.folder.read("route.csv")), waypoints + u'\n');
    }

    void whatCountsStepsSaysWhyItCannot()
    {
        WindowRig rig(hall);
        solveAtAnyAngle(rig);
        pickForm(rig, "Commands");
        QTRY_VERIFY(rig.find<QPlainTextEdit>("output")->placeholderText().contains("Choose Moves or Waypoints."));
        const QSignalSpy refusals(&rig.page().document(), &GridDocument::refused);
        rig.choose("actionHeat");
        QVERIFY(refusals.value(0).value(0).toString().contains("at any angle"));
        rig.choose("actionPlay");
        QCOMPARE(rig.page().session().play().value()->best.error().kind, JobError::Kind::NeedsSteps);
    }

    void commandsCountRoomsAndFollowTheFacing()
    {
        WindowRig rig("+---+---+\n|     E |\n+   +---+\n| S |   |\n+---+---+\n");
        rig.press("F5");
        pickForm(rig, "Moves");
        QTRY_COMPARE(shownOutput(rig), "N E");
        pickForm(rig, "Commands");
        QTRY_COMPARE(shownOutput(rig), "F R F");
        rig.showPanel("Rules");
        rig.click("More Rules");
        rig.pick(*rig.find<QComboBox>("facing"), "West");
        rig.showPanel("Result");
        QTRY_COMPARE(shownOutput(rig), "R F R F");
        rig.choose("actionCopyCommands");
        QCOMPARE(QGuiApplication::clipboard()->text(), "R F R F\n");
    }

    void aMazFileIsEditedAndSaved()
    {
        QByteArray closedRooms(256, '\x0F');
        WindowRig rig;
        rig.open("contest.maz", closedRooms);
        rig.drag({30, 1}, {30, 1}, Qt::RightButton);
        rig.press("Ctrl+S");
        closedRooms[0] = 0x0E;
        closedRooms[1] = 0x0B;
        QCOMPARE(rig.folder.read("contest.maz"), closedRooms);
    }
};

GRIDWRIGHT_TEST(RouteFormsTest)
#include "tst_route_forms.moc"
