#include "core/grid/drawing.h"
#include "support/grid_text.h"
#include "support/test.h"
#include "support/tiled_maps.h"

using namespace gridwright;
using namespace gridwright::test;

/// Files that belong to other programs hold much more than a grid, and a save must leave all of that as it was.
class ForeignFilesTest : public QObject {
    Q_OBJECT

    /// JSON that is written with single quotes, which are easier to read in C++.
    static QByteArray json(QByteArray text) { return text.replace("'", "\""); }

    static QByteArray savedWithWallAt(const Reading& reading, Position at)
    {
        Board board = reading.board;
        applyEdit(board, paintEdit(board, {{at.row, at.column, 1}}, wallSymbol(board), OverEnds::Overwrite));
        const auto saved = saveGridOverSource(board, reading.source);
        return saved ? saved->bytes : QByteArray();
    }

private slots:
    void aFlippedTileIsThatTileAndKeepsItsFlip()
    {
        for (std::uint32_t flips = 1; flips < 16; ++flips) {
            const QByteArray wall = QByteArray::number(flips << 28U | 1U);
            const QByteArray floor = QByteArray::number(flips << 28U | 2U);
            const QByteArray map = tmxMap(csvData("2,2,1,2,2,\n2,2," + wall + ",2,2,\n2,2," + floor + ",2,2"));
            const auto reading = readGrid(map, {.setup = {.walls = "1", .start = "0,0", .end = "0,4"}});
            QVERIFY(reading);
            QCOMPARE(meaningOf(reading->board), "s_#_e/__#__/_____");
            QCOMPARE(savedWithWallAt(*reading, {0, 1}), QByteArray(map).replace("2,2,1,2,2", "2,1,1,2,2"));
        }
    }

    void aFlippedWallOfACsvExportIsAWall()
    {
        const auto reading = readGrid("2,2,1,2,2\n2,2,-2147483647,2,2\n2,2,2,2,2\n",
                                      {.setup = {.walls = "1", .start = "0,0", .end = "0,4"}});
        QVERIFY(reading);
        QCOMPARE(meaningOf(reading->board), "s_#_e/__#__/_____");
    }

    void onlyALayersOwnDataIsItsTiles_data()
    {
        QTest::addColumn<QByteArray>("map");
        const QByteArray rows = "0,0,1,0,0,0,0,1,0,0,0,0,0,0,0";
        QTest::newRow("JSON") << json(
            "{'layers': [{'type': 'objectgroup', 'name': 'data', 'objects': [{'name': 'data', 'data': [7]}]},"
            "{'type': 'group', 'layers': [{'properties': [{'name': 'data', 'value': '\\'data\\': [9]'}], 'data': [" +
            rows + "], 'width': 5, 'height': 3, 'type': 'tilelayer'}]}], 'width': 5, 'height': 3}");
        QTest::newRow("TMX") << tmxMap("<!-- <data encoding=\"csv\">9</data> -->" + csvData(rows))
                                    .replace(" <layer",
                                             "<tileset name=\"Gr\xC3\xBC\xC3\x9F\"><image format=\"png\"><data "
                                             "encoding=\"base64\">AAAA</data></image></tileset>\n <layer");
    }

    void onlyALayersOwnDataIsItsTiles()
    {
        QFETCH(QByteArray, map);
        const auto reading = readGrid(map, {.setup = {.start = "0,0", .end = "0,4"}});
        QVERIFY(reading);
        QCOMPARE(meaningOf(reading->board), "s_#_e/__#__/_____");
        const QByteArray saved = savedWithWallAt(*reading, {2, 4});
        QCOMPARE(saved, map.replace("1,0,0,0,0,0,0,0", "1,0,0,0,0,0,0,1"));
    }

    void savingJsonObjectsChangesOnlyTheEditedValue()
    {
        QByteArray file = json("{'zeta': 12345678901234567890, 'ratio': 1.10, 'name': '\\u00e9',\r\n"
                               " 'grid': [[{'wall': false}, {'wall': true}, {'wall':false, 'id': 1e3}],\r\n"
                               "          [{'wall': false}, {'wall': false}, {'wall': false}]], 'alpha': null}");
        const auto reading = readGrid(file);
        QVERIFY(reading);
        QCOMPARE(reading->source.format, "objects");
        const QByteArray saved = savedWithWallAt(*reading, {0, 2});
        QCOMPARE(saved, file.replace(json("'wall':false"), json("'wall':true")));
    }
};

GRIDWRIGHT_TEST(ForeignFilesTest)
#include "tst_foreign_files.moc"
