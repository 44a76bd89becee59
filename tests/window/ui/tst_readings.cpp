#include "support/test.h"
#include "window/ui/look/icons.h"
#include "window_rig.h"

#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

using namespace gridwright;
using namespace gridwright::test;

namespace {

constexpr char zerosAsWalls[] = "1 1 0 0\n0 1 1 0\n0 0 1 0\n0 0 1 1\n";
constexpr char twoMazes[] = "2\n3 5\n#####\n#S.E#\n#####\n3 6\n######\n#S..E#\n######\n";

void openAgain(WindowRig& rig)
{
    rig.press("Ctrl+W");
    rig.window.tabs().open(rig.folder.filePath("maze.txt"));
    rig.settle();
    rig.press("F5");
}

bool showsTick(const WindowRig& rig)
{
    const QImage tick = iconNamed("success").pixmap(QSize(20, 20), rig.window.devicePixelRatio()).toImage();
    return rig.find<QLabel>("sign", "resultPanel")->pixmap().toImage() == tick;
}

QList<QToolButton*> offers(const WindowRig& rig)
{
    QList<QToolButton*> buttons = rig.page().banner().findChildren<QToolButton*>();
    buttons.removeIf([](const QToolButton* button) {
        return !button->isVisible() || button->toolButtonStyle() != Qt::ToolButtonTextUnderIcon;
    });
    return buttons;
}

QImage pictureOn(const QToolButton* button)
{
    return button->icon().pixmap(button->iconSize()).toImage();
}

} // namespace

class ReadingsTest : public QObject {
    Q_OBJECT

private slots:
    void aPlainFileGetsNoQuestion()
    {
        WindowRig rig("#####\n#S E#\n#####\n");
        rig.press("F5");
        QCOMPARE(rig.page().banner().text(), "");
        QVERIFY(showsTick(rig));

        rig.open("hashes.txt", "#....\n.....\n....#\n");
        rig.click("Join Hashes");
        QCOMPARE(rig.page().banner().text(), "");
        QVERIFY(showsTick(rig));
    }

    void aDoubtShowsUntilOneClickSettlesIt()
    {
        WindowRig rig(zerosAsWalls);
        QVERIFY(rig.page().banner().text().startsWith("Read with \"0\" as the wall"));
        QCOMPARE(offers(rig).size(), 2);
        QTRY_VERIFY(pictureOn(offers(rig)[0]) != pictureOn(offers(rig)[1]));
        rig.press("F5");
        QCOMPARE(rig.headline(), "Path found: 6 steps. Check how the file was read");
        QVERIFY(!showsTick(rig));

        rig.click("Keep \"0\" as the wall");
        QCOMPARE(rig.headline(), "Path found: 6 steps");
        QVERIFY(showsTick(rig));
        openAgain(rig);
        QCOMPARE(rig.page().banner().text(), "");
        QVERIFY(showsTick(rig));
    }

    void anotherReadingIsRememberedAndCanBeTakenBack()
    {
        WindowRig rig(zerosAsWalls);
        rig.click("\"1\" as the wall");
        QVERIFY(!rig.page().document().isModified());
        openAgain(rig);
        QVERIFY(rig.page().document().board().isWall({0, 0}));

        rig.showPanel("Legend");
        rig.click("Other Readings");
        QTRY_VERIFY(!offers(rig).isEmpty());
        rig.click("\"0\" as the wall");
        QVERIFY(!rig.page().document().board().isWall({0, 0}));
        QCOMPARE(rig.folder.read("maze.txt"), zerosAsWalls);
    }

    void aGuessThatFailsCanBeKept()
    {
        WindowRig rig("# #####\n#     #\n#######\n");
        QVERIFY(rig.page().banner().text().startsWith("The file marks no start"));
        QTest::mouseClick(offers(rig).first(), Qt::LeftButton);
        rig.settle();
        QCOMPARE(rig.page().banner().text(), "");
    }

    void floodTakesOnesAsWalls()
    {
        WindowRig rig(zerosAsWalls);
        rig.click("Flood");
        QCOMPARE(rig.headline(), "No path");
        QVERIFY(rig.page().document().board().isWall({0, 0}));
        rig.press("Ctrl+Z");
        QVERIFY(!rig.page().document().board().isWall({0, 0}));
    }

    void eachOfSeveralMazesIsEditedAndTheOthersStay()
    {
        WindowRig rig(twoMazes);
        QCOMPARE(rig.page().banner().text(), "This is maze 1 of 2 in the file.");
        rig.click("Maze 2");
        QCOMPARE(rig.grid(), "######\n#S..E#\n######\n");
        rig.drag({1, 2}, {1, 2});
        rig.press("Ctrl+S");
        QCOMPARE(rig.folder.read("maze.txt"), QByteArray(twoMazes).replace("#S..E#", "#S#.E#"));
        openAgain(rig);
        QCOMPARE(rig.grid(), "######\n#S#.E#\n######\n");

        // An edit that is not saved yet is included.
        rig.drag({1, 3}, {1, 3});
        rig.showPanel("Legend");
        QTest::keyClick(rig.find<QSpinBox>("maze"), Qt::Key_Down);
        rig.settle();
        QCOMPARE(rig.grid(), "#####\n#S.E#\n#####\n");
        rig.page().setFocus();
        rig.press("Ctrl+S");
        QCOMPARE(rig.folder.read("maze.txt"), QByteArray(twoMazes).replace("#S..E#", "#S##E#"));
    }

    void anUnknownFormatOpensAsCharacters()
    {
        WindowRig rig("Size 3\nWalls\nrow 1 2\n");
        QVERIFY(rig.page().banner().text().startsWith("This format is not recognised"));
        QCOMPARE(rig.grid(), "Size 3 \nWalls  \nrow 1 2\n");
    }

    void aTableOfRoomsIsSavedAsOne()
    {
        const QByteArray table = "  cell  ,E,W,N,S\r\n\"(1, 1)\",1,0,0,0\r\n\"(2, 1)\",1,0,0,0\r\n"
                                 "\"(1, 2)\",0,1,0,1\r\n\"(2, 2)\",0,1,1,0\r\n";
        WindowRig rig(table);
        rig.drag({2, 1}, {2, 1}, Qt::RightButton);
        rig.press("Ctrl+S");
        QCOMPARE(rig.folder.read("maze.txt"),
                 QByteArray(table).replace("1)\",1,0,0,0\r\n\"(2, 1)\",1,0,0,0", "1)\",1,0,0,1\r\n\"(2, 1)\",1,0,1,0"));
    }
};

GRIDWRIGHT_TEST(ReadingsTest)
#include "tst_readings.moc"
