#include "support/test.h"
#include "support/tiled_maps.h"
#include "window_rig.h"

#include <QComboBox>
#include <QListWidget>

using namespace gridwright;
using namespace gridwright::test;

class TiledWindowTest : public QObject {
    Q_OBJECT

    static constexpr QRgb grass = 0xff20a040;
    static constexpr QRgb rock = 0xff605050;
    static constexpr QRgb tree = 0xff103010;

    static QByteArray mapWith(const QByteArray& nameOfRocks, const QByteArray& attributes = {})
    {
        return tmxMapOf("<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>\n" +
                            tmxLayer("Ground", tileRows("11111/11111/11111")) +
                            tmxLayer(nameOfRocks, tileRows("00200/00200/00000")) +
                            tmxLayer("Trees", tileRows("00000/00000/03000")) +
                            "<objectgroup name='Things'><object name='spawn' x='8' y='8'/><object name='exit' x='72' "
                            "y='8'/></objectgroup>",
                        attributes);
    }

    static void openMap(WindowRig& rig, const QByteArray& map)
    {
        QImage tiles(48, 16, QImage::Format_RGB32);
        for (int x = 0; x < tiles.width(); ++x) {
            for (int y = 0; y < tiles.height(); ++y)
                tiles.setPixel(x, y, std::array{grass, rock, tree}[x / 16]);
        }
        QVERIFY(tiles.save(rig.folder.filePath("tiles.png")));
        rig.open("map.tmx", map);
    }

    static QRgb colourAt(WindowRig& rig, Position at)
    {
        GridView& view = rig.page().view();
        view.setHovered({});
        return view.viewport()->grab().toImage().pixel(view.camera().layout().centreOf(at).toPoint());
    }

    static void tick(WindowRig& rig, const QString& layer)
    {
        rig.showPanel("Legend");
        auto* const list = rig.find<QListWidget>("layers");
        list->setCurrentItem(list->findItems(layer, Qt::MatchExactly).value(0));
        QTest::keyClick(list, Qt::Key_Space);
        rig.settle();
    }

private slots:
    void theTilesShowAndFollowThePen()
    {
        WindowRig rig;
        openMap(rig, mapWith("Walls"));
        QTRY_COMPARE(colourAt(rig, {2, 1}), tree);
        QVERIFY(qRed(colourAt(rig, {1, 2})) > qRed(rock) + 30);
        rig.showPanel("Legend");
        rig.pick(*rig.find<QComboBox>("artLook"), "Tiles");
        QCOMPARE(colourAt(rig, {1, 2}), rock);
        rig.drag({1, 2}, {1, 2}, Qt::RightButton);
        rig.drag({2, 3}, {2, 3});
        QTRY_COMPARE(colourAt(rig, {2, 3}), rock);
        QCOMPARE(colourAt(rig, {1, 2}), grass);
        QCOMPARE(rig.legendCell("2", LegendModel::SymbolColumn).data(Qt::DecorationRole).value<QImage>().pixel(1, 1),
                 rock);
    }

    void eachTileLiesOnItsCell()
    {
        WindowRig rig;
        for (const char* attributes : {"orientation='hexagonal' hexsidelength='8' staggeraxis='x' staggerindex='even'",
                                       "orientation='staggered'", "orientation='isometric'"}) {
            openMap(rig, mapWith("Walls", attributes));
            rig.page().document().reload();
            rig.settle();
            QTRY_COMPARE(colourAt(rig, {2, 1}), tree);
            QCOMPARE(colourAt(rig, {2, 4}), grass);
        }
    }

    void aWallAndTheSpawnAreMovedAndSaved()
    {
        WindowRig rig;
        openMap(rig, mapWith("Walls"));
        rig.press("F5");
        QVERIFY2(rig.headline().contains("8 steps"), qPrintable(rig.headline()));
        rig.drag({1, 2}, {1, 2}, Qt::RightButton);
        rig.drag({2, 2}, {2, 2});
        rig.drag({0, 0}, {1, 1});
        rig.press("Ctrl+S");
        QCOMPARE(rig.folder.read("map.tmx"), mapWith("Walls")
                                                 .replace("0,0,2,0,0,\n0,0,0,0,0", "0,0,0,0,0,\n0,0,2,0,0")
                                                 .replace("x='8' y='8'", R"(x="24" y="24")"));
        QCOMPARE(rig.page().banner().text(), "");
    }

    void withoutASignItAsksAndRemembers()
    {
        WindowRig rig;
        openMap(rig, mapWith("Rocks"));
        QVERIFY(rig.page().banner().text().contains("does not clearly say"));
        rig.click("Layer \"Trees\"");
        QCOMPARE(rig.grid(), "00000\n00000\n03000\n");
        QCOMPARE(rig.page().banner().text(), "");
        tick(rig, "Rocks");
        QCOMPARE(rig.grid(), "00200\n00200\n03000\n");
        QVERIFY(!rig.page().document().isModified());

        rig.folder.write("map.tmx", mapWith("Rocks").replace("0,3,0", "3,3,0"));
        rig.page().document().reload();
        rig.settle();
        QCOMPARE(rig.grid(), "00200\n00200\n33000\n");
        QCOMPARE(rig.page().banner().text(), "");
    }

    void neitherTheEndsNorASaveSettleTheWalls()
    {
        WindowRig rig;
        openMap(rig, mapWith("Rocks"));
        rig.drag({0, 0}, {1, 1});
        rig.press("Ctrl+S");
        QVERIFY(rig.page().document().doubt());
        rig.click("Layer \"Ground\"");
        rig.drag({1, 1}, {1, 0});
        QCOMPARE(rig.page().document().doubt().value().kind, FormatIssue::Kind::NoWallTiles);
        rig.drag({2, 2}, {2, 2});
        QVERIFY(rig.page().banner().text().contains("No tile of this map is a wall yet"));
        rig.setRole("1", "Wall");
        QVERIFY(!rig.page().document().doubt());
    }

    void editsOfOneLayerStayWhenAnotherIsChosen()
    {
        WindowRig rig;
        openMap(rig, mapWith("Walls"));
        rig.drag({2, 3}, {2, 3});
        tick(rig, "Trees");
        tick(rig, "Walls");
        QCOMPARE(rig.grid(), "00000\n00000\n03000\n");
        rig.press("Ctrl+S");
        QCOMPARE(rig.folder.read("map.tmx"),
                 mapWith("Walls").replace("0,0,2,0,0,\n0,0,0,0,0", "0,0,2,0,0,\n0,0,0,2,0"));
    }

    void anEditThatWouldPartTheLayersIsRefused()
    {
        WindowRig rig;
        openMap(rig, mapWith("Walls"));
        for (const char* action : {"actionFlipDown", "actionRowsAbove"}) {
            rig.page().banner().dismiss();
            rig.choose(action);
            QVERIFY(rig.page().banner().text().contains("other layers"));
            QVERIFY(!rig.page().document().isModified());
        }
    }

    void aDrawnMazeIsSavedAsAMap()
    {
        WindowRig rig("#####\n#S E#\n#####\n");
        rig.expectFileDialog("level.tmx");
        rig.press("Ctrl+Shift+S");
        QCOMPARE(rig.grid(), "22222\n20002\n22222\n");
        QVERIFY(rig.folder.names().contains("level-tiles.png"));
        QTRY_VERIFY(rig.page().session().tileArt().isShowable());
    }
};

GRIDWRIGHT_TEST(TiledWindowTest)
#include "tst_tiled_window.moc"
