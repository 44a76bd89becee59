#include "support/grid_text.h"
#include "support/test.h"
#include "support/tiled_maps.h"
#include "window_rig.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QImage>

using namespace gridwright;
using namespace gridwright::test;

class OriginalsTest : public QObject {
    Q_OBJECT

    static constexpr auto level = "#######\n#S A E#\n# #####\n#a   *#\n#######\n";
    static constexpr auto homework = "Homework 3\n\n#####\n#S E#\n#####\n\nAnd:\n\n######\n#S  E#\n######\n";

    static void openRobotMap(WindowRig& rig)
    {
        rig.folder.write("m.pgm", "P2\n5 3\n255\n0 0 255 0 0\n0 0 255 0 0\n0 0 0 0 0\n");
        rig.open("m.yaml", "image: m.pgm\nresolution: 0.5\norigin: [-3.5, 2, 0]\nnegate: 1\n");
    }

    static QString verdictFor(WindowRig& rig, const QString& answer)
    {
        rig.press("Ctrl+K");
        rig.press("Ctrl+A");
        QGuiApplication::clipboard()->setText(answer);
        rig.press("Ctrl+V");
        return rig.labelText("verdict", "answerPanel");
    }

private slots:
    void aDamagedTiledMapDoesNotOpenAsCharacters()
    {
        WindowRig rig(level);
        rig.open("map.tmx", tmxMap(csvData("0,0,1")));
        QCOMPARE(rig.page().document().status(), GridDocument::Status::Failed);
        QVERIFY2(rig.page().banner().text().contains("only 3 of the 15 tiles"), qPrintable(rig.page().banner().text()));
    }

    void aKnownFileThatIsShownAsCharactersIsNeverSavedOver()
    {
        const QByteArray withoutLayers = "<map version=\"1.8\">\n <tileset firstgid=\"1\"/>\n</map>\n";
        WindowRig rig(withoutLayers);
        rig.page().document().openFile(rig.page().document().path(), "text");
        rig.settle();
        rig.drag({1, 3}, {1, 3});
        QVERIFY(rig.page().document().isModified());
        rig.expectFileDialog("maze.txt");
        rig.press("Ctrl+S");
        QVERIFY(rig.page().banner().text().contains("never written over"));
        QCOMPARE(rig.folder.read("maze.txt"), withoutLayers);
    }

    void saveOutputOntoTheSourceKeepsAllElse()
    {
        WindowRig rig(homework);
        rig.press("F5");
        rig.expectFileDialog("maze.txt");
        rig.press("Ctrl+E");
        QCOMPARE(rig.folder.read("maze.txt"), QByteArray(homework).replace("#S E#", "#S.E#"));
        QTRY_COMPARE(rig.grid(), "#####\n#S.E#\n#####\n");
        QVERIFY(!rig.page().document().isModified());
    }

    void aListOfMovesDoesNotReplaceTheSource()
    {
        WindowRig rig(homework);
        rig.press("F5");
        rig.expectFileDialog("maze.txt", "Compass moves");
        rig.press("Ctrl+E");
        QCOMPARE(rig.folder.read("maze.txt"), homework);
        QVERIFY(rig.page().banner().isVisible());
    }

    void saveOutputFollowsTheExtension()
    {
        WindowRig rig("#####\n#S E#\n#####\n");
        rig.press("F5");
        for (const char* name : {"out.jpg", "out.stl", "out.csv"}) {
            rig.expectFileDialog(name);
            rig.press("Ctrl+E");
        }
        QCOMPARE(rig.folder.names(), (QStringList{"maze.txt", "out.csv", "out.jpg"}));
        QVERIFY(!QImage::fromData(rig.folder.read("out.jpg"), "JPEG").isNull());
        QCOMPARE(rig.folder.read("out.csv"), "#,#,#,#,#\n#,S,.,E,#\n#,#,#,#,#\n");
    }

    void aLevelKeepsItsKeysAndDoorsAsCsvAndJson()
    {
        for (const char* name : {"level.csv", "level.json"}) {
            WindowRig rig(level);
            rig.showPanel("Rules");
            rig.click("Letters are keys and doors");
            rig.expectFileDialog(name);
            rig.choose("actionSaveAs");
            QCOMPARE(rig.page().document().title(), name);
            QCOMPARE(rig.page().board().roleAt({1, 3}), Role::Door);
            QCOMPARE(rig.page().board().roleAt({3, 1}), Role::Key);
            QCOMPARE(cellsOf(readGrid(rig.folder.read(name))->board), "1111111/1S0A0E1/1011111/1a000*1/1111111");
        }
    }

    void aSaveThatLosesSymbolsAsksFirst()
    {
        WindowRig rig(level);
        rig.expectFileDialog("level.map", "Moving AI");
        rig.expectQuestion(QMessageBox::Cancel);
        rig.choose("actionSaveAs");
        QCOMPARE(rig.folder.names(), QStringList{"maze.txt"});
        QCOMPARE(rig.grid(), level);
        QCOMPARE(rig.page().document().title(), "maze.txt");

        rig.expectFileDialog("level.map", "Moving AI");
        rig.expectQuestion(QMessageBox::Save);
        rig.choose("actionSaveAs");
        QVERIFY(rig.folder.read("level.map").startsWith("type octile"));
        QCOMPARE(rig.folder.read("maze.txt"), level);
    }

    void aRobotsMapKeepsItsGreysAndItsOrigin()
    {
        WindowRig rig;
        openRobotMap(rig);
        const auto scale = rig.page().board().placement.scale();
        rig.drag({1, 0}, {1, 0});
        rig.press("Ctrl+1");
        rig.drag({2, 4}, {2, 4});
        rig.expectFileDialog("edited.pgm");
        rig.choose("actionSaveAs");
        QVERIFY(rig.folder.read("edited.pgm").endsWith(QByteArray::fromHex("0000ff0000 0000ff0000 00000000ff")));
        QCOMPARE(cellsOf(rig.page().board()), "  #  /  #  /    #");
        QVERIFY(rig.page().board().ends.start.contains({1, 0}));
        QVERIFY(scale && rig.page().board().placement.scale() == scale);
    }

    void theImageOfARobotsMapIsNotSavedWithoutItsYaml()
    {
        WindowRig rig;
        openRobotMap(rig);
        const QByteArray before = rig.folder.read("m.pgm");
        rig.expectFileDialog("m.pgm");
        rig.choose("actionSaveAs");
        QCOMPARE(rig.folder.read("m.pgm"), before);
    }

    void fillStaysInsideTheSelection()
    {
        WindowRig rig("S.....\n......\n......\n#....E\n");
        rig.press("Ctrl+8");
        rig.drag({0, 2}, {1, 3});
        rig.press("Ctrl+5");
        rig.drag({1, 2}, {1, 2});
        QCOMPARE(rig.grid(), "S.##..\n..##..\n......\n#....E\n");
    }

    void checkMyAnswerGradesTheJobInHand()
    {
        WindowRig rig("0 0 0\n0 1 0\n0 0 0\n");
        QCOMPARE(verdictFor(rig, "222\n212\n222\n"), "Correct");
        QCOMPARE(rig.find<QComboBox>("job", "answerPanel")->currentText(), "Flood");
        QCOMPARE(verdictFor(rig, "222\n012\n002\n"), "Wrong");
        rig.pick(*rig.find<QComboBox>("job", "answerPanel"), "Solve");
        QCOMPARE(rig.labelText("verdict", "answerPanel"), "Correct");
    }
};

GRIDWRIGHT_TEST(OriginalsTest)
#include "tst_originals.moc"
