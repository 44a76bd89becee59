#include "support/grid_text.h"
#include "support/test.h"
#include "window/document/grid/grid_edits.h"
#include "window_rig.h"

#include <QDialog>
#include <QLineEdit>

using namespace gridwright;
using namespace gridwright::test;

class RobotMapsTest : public QObject {
    Q_OBJECT

    static constexpr auto labYaml = "# The lab\nimage: m.pgm\nresolution: 0.5\norigin: [-1, 2, 0]\nnegate: "
                                    "0\noccupied_thresh: 0.65\nfree_thresh: 0.25\n";

    static void openLab(WindowRig& rig)
    {
        rig.folder.write("m.pgm", "P2 5 3 255\n250 205 205 254 254\n254 254 254 254 254\n254 254 0 254 253\n");
        rig.open("m.yaml", labYaml);
    }

    static void enter(WindowRig& rig, const char* field, const QString& text)
    {
        rig.find(field, "mapPanel")->setFocus();
        rig.press("Ctrl+A");
        rig.type(text);
        rig.press("Return");
    }

    static QString shownIn(const WindowRig& rig, const char* field)
    {
        return rig.find<QLineEdit>(field, "mapPanel")->text();
    }

private slots:
    void endsAreTypedInMetres()
    {
        WindowRig rig;
        openLab(rig);
        QVERIFY(rig.sideTabs().contains("[Map]"));
        enter(rig, "start", "9, 9");
        QVERIFY(rig.labelText("problem", "mapPanel").contains("outside the map"));
        QCOMPARE(shownIn(rig, "start"), "9, 9");
        enter(rig, "start", "0.2, 2.2");
        QVERIFY(rig.labelText("problem", "mapPanel").contains("on a wall"));
        enter(rig, "start", "-0.8, 3.2");
        enter(rig, "end", "1.25 3.25");
        QCOMPARE(shownIn(rig, "start"), "-0.75, 3.25");
        QVERIFY(rig.page().board().ends.end.contains({0, 4}));
        const QString verdict = rig.labelText("verdict", "mapPanel");
        QVERIFY2(verdict.contains("2.00 m long") && verdict.contains("For 1.00 m"), qPrintable(verdict));

        turnGrid(rig.page().document(), Turn::clockwise());
        rig.settle();
        QCOMPARE(shownIn(rig, "end"), "1.25, 3.25");
        QCOMPARE(rig.labelText("verdict", "mapPanel"), verdict);
    }

    void theZoneOfTheRadiusIsDrawnBeforeThereIsARoute()
    {
        WindowRig rig;
        openLab(rig);
        enter(rig, "robotRadius", "0.5");
        const std::vector<TintedCells> tints = rig.page().session().overlay().tints;
        QCOMPARE(tints.size(), 1U);
        QCOMPARE(tints.front().cells->first(9), (std::vector<Position>{{1, 2}, {2, 1}, {2, 3}}));
        enter(rig, "robotRadius", "0");
        QVERIFY(rig.page().session().overlay().tints.empty());
    }

    void removeSpecksIsOneUndoStep()
    {
        WindowRig rig;
        openLab(rig);
        rig.expectDialog([](QDialog& dialog) { dialog.accept(); });
        rig.click("Remove Specks…");
        QCOMPARE(cellsOf(rig.page().board()), "     /     /     ");
        rig.choose("actionUndo");
        QCOMPARE(cellsOf(rig.page().board()), "     /     /  #  ");
        QVERIFY(!rig.page().document().canUndo());
    }

    void savesFollowCropsAndUndo()
    {
        WindowRig rig;
        openLab(rig);
        const QByteArray original = rig.folder.read("m.pgm");
        cropGrid(rig.page().document(), {0, 1, 2, 3});
        rig.choose("actionSave");
        QCOMPARE(shownIn(rig, "origin"), "-0.5, 2.5, 0");
        QCOMPARE(rig.folder.read("m.yaml"), QByteArray(labYaml).replace("-1, 2,", "-0.5, 2.5,"));
        QVERIFY(rig.folder.read("m.pgm").endsWith(QByteArray::fromHex("cdcd fefe")));
        rig.choose("actionUndo");
        rig.choose("actionSave");
        QCOMPARE(rig.folder.read("m.yaml"), labYaml);
        QCOMPARE(rig.folder.read("m.pgm"), original);

        rig.expectFileDialog("n.yaml");
        rig.choose("actionSaveAs");
        turnGrid(rig.page().document(), Turn::topToBottom());
        rig.choose("actionSave");
        QVERIFY(!rig.page().document().isModified());
        QCOMPARE(rig.folder.names(), (QStringList{"m.pgm", "m.yaml", "n.pgm", "n.yaml"}));
        QVERIFY(rig.folder.read("n.pgm").endsWith(QByteArray::fromHex("facdcdfefe")));
        QCOMPARE(rig.folder.read("m.pgm"), original);
    }

    void aDrawnGridBecomesAMapWhoseScaleCanBeSet()
    {
        WindowRig rig("#####\n#   #\n#####\n");
        rig.expectFileDialog("room.yaml");
        rig.choose("actionSaveAs");
        enter(rig, "resolution", "0.25");
        enter(rig, "origin", "-3, 4");
        rig.choose("actionSave");
        QVERIFY(rig.folder.read("room.yaml").startsWith("image: room.pgm\nresolution: 0.25\norigin: [-3, 4, 0]\n"));
    }
};

GRIDWRIGHT_TEST(RobotMapsTest)
#include "tst_robot_maps.moc"
