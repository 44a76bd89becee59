#include "core/grid/lattice.h"
#include "core/search/solve.h"
#include "io/formats/tiled/level.h"
#include "io/formats/tiled/level_setup.h"
#include "support/grid_text.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/tiled_maps.h"

using namespace gridwright;
using namespace gridwright::test;

class TiledReadingTest : public QObject {
    Q_OBJECT

    static QByteArray layer(const QByteArray& name, const QByteArray& digits)
    {
        return tmxLayer(name, tileRows(digits));
    }
    static QByteArray objects(const QByteArray& name, const QByteArray& members)
    {
        return "<objectgroup name='" + name + "'>" + members + "</objectgroup>\n";
    }
    /// A tileset in which tile 2 has that content.
    static QByteArray tileset(const QByteArray& content)
    {
        return "<tileset firstgid='1'><tile id='1'" + content + "</tile></tileset>";
    }
    static QByteArray property(const QByteArray& name, const QByteArray& value)
    {
        return "><properties><property name='" + name + "' value='" + value + "'/></properties>";
    }

    static QString wallsOf(Board board)
    {
        board.ends = {};
        return meaningOf(board);
    }

private slots:
    void theSignsChooseTheWalls_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("walls");
        QTest::addColumn<bool>("isSure");
        const QByteArray ground = layer("Ground", "11111/11111/11111");
        const QByteArray decor = layer("Decor", "00000/70000/00000");
        const QByteArray lake = layer("Ground", "11211/11211/11111");
        const QString bar = "__#__/__#__/_____";
        for (const char* name : {"Walls", "collision", "CollisionLayer", "wall_layer", "Obstacles", "Colisión", "Wände",
                                 "Inner walls", "solid"})
            QTest::newRow(name) << ground + decor + layer(name, "00300/00400/00000") << bar << true;
        for (const char* name : {"Trees", "no collision", "NonSolid", "wall shadows", "Wallpaper"})
            QTest::newRow(name) << ground + decor + layer(name, "00300/00400/00000") << "_____/#____/_____" << false;

        QTest::newRow("a group") << decor + "<group name='Walls'>" + layer("a", "00300/00000/00000") +
                                        layer("b", "00000/00300/00000") + "</group>"
                                 << bar << true;
        QTest::newRow("two wall layers") << layer("Walls", "00300/00000/00000") +
                                                layer("Obstacles", "00000/00400/00000")
                                         << bar << true;
        QTest::newRow("a picture of the collisions")
            << layer("Walls", "00300/00300/00500") + layer("Collision", "00100/00100/00000") << bar << true;
        QTest::newRow("walls beside the collisions")
            << layer("Walls", "00300/00000/00000") + layer("Collision", "00000/00100/00000") << bar << true;
        QTest::newRow("collides") << tileset(property("collides", "true")) + lake + decor << bar << true;
        QTest::newRow("not walkable") << tileset(property("isWalkable", "false")) + lake << bar << true;
        QTest::newRow("a class") << tileset(" class='Wall'>") + lake << bar << true;
        QTest::newRow("a collision shape") << tileset("><objectgroup><object/></objectgroup>") + lake << bar << true;
        QTest::newRow("a door among walls")
            << tileset(property("collides", "false")) + layer("Walls", "00300/00300/00200") << bar << true;
        QTest::newRow("above the player")
            << tileset(property("solid", "1")) + lake + layer("Above Player", "00000/00000/00200") << bar << true;
        QTest::newRow("behind the player")
            << tileset(property("solid", "1")) + layer("Background", "00200/00000/00000") +
                   layer("Main", "00000/00200/00000")
            << bar << false;
        QTest::newRow("a rectangle") << ground + objects("Collisions", "<object x='31' y='0' width='18' height='33'/>")
                                     << bar << true;
        QTest::newRow("an object that says so")
            << ground + objects("Things",
                                "<object type='wall' x='32' width='16' height='32'/><object width='16' height='16'/>")
            << bar << true;
        QTest::newRow("a rotated rectangle")
            << objects("Walls", "<object x='48' y='0' width='32' height='16' rotation='90'/>") << bar << true;
        QTest::newRow("a thin fence") << objects("Walls", "<object x='40' y='0'><polyline points='0,1 0,30'/></object>")
                                      << bar << false;
        QTest::newRow("a frame outside the map")
            << objects("Walls", "<object x='32' width='16' height='32'/><object x='-16' width='16' height='48'/>")
            << bar << true;
        QTest::newRow("a landscape") << layer("Ground", "12345/11111/11111") << "_____/_____/_____" << false;
    }

    void theSignsChooseTheWalls()
    {
        QFETCH(QByteArray, content);
        const auto reading = readGrid(tmxMapOf(content), {.setup = {.start = "0,0", .end = "0,4"}});
        QVERIFY(reading);
        QTEST(wallsOf(reading->board), "walls");
        QTEST(reading->isSure(), "isSure");
    }

    void theUserChoosesTheWalls()
    {
        const QByteArray map = tmxMapOf(layer("Ground", "45545/54454/44444") + "<group name='Town'>" +
                                        layer("Trees", "00300/00000/00000") + "</group>" +
                                        layer("Trees", "00000/00300/00000") + layer("Trees", "00000/00000/00030"));
        const auto wallsUnder = [&map](Setup setup) {
            const auto reading = readGrid(map, {std::move(setup)});
            return reading && reading->isSure() ? wallsOf(reading->board) : "not sure";
        };
        QCOMPARE(wallsUnder({.part = {.layers = {"Town/Trees"}}}), "__#__/_____/_____");
        QCOMPARE(wallsUnder({.part = {.layers = {"town", "Trees (2)"}}}), "__#__/_____/___#_");
        QCOMPARE(wallsUnder({.part = {.layers = {"trees"}}}), "__#__/__#__/___#_");
        QCOMPARE(wallsUnder({.part = {.maze = 3}}), "_____/__#__/_____");
        QCOMPARE(wallsUnder({.part = {.layers = {"Ground"}}}), "not sure");
        QCOMPARE(wallsUnder({.walls = "45", .part = {.layers = {"Ground"}}}), "_____/_____/_____");
        QCOMPARE(wallsUnder({.walls = "5,45", .start = "0,0", .part = {.layers = {"Ground"}}}), "_##_#/#__#_/_____");
        QCOMPARE(readGrid(map, {.setup = {.part = {.layers = {"Rocks"}}}}).error().kind,
                 FormatIssue::Kind::NoSuchLayer);
    }

    void whatTheFirstReleasesStoredKeepsItsLayer()
    {
        const QByteArray map =
            tmxMapOf(layer("Wall tops", "03000/00000/00000") + layer("Collision", "00300/00000/00000"));
        QCOMPARE(wallsOf(readGrid(map, {withLayerOfFirstRelease({.format = "tiled"})})->board), "_#___/_____/_____");
        const Setup stored{.format = "tiled", .part = partToStore(readGrid(map)->source)};
        QCOMPARE(wallsOf(readGrid(map, {withLayerOfFirstRelease(stored)})->board), "__#__/_____/_____");
    }

    void objectsAreTheEnds_data()
    {
        QTest::addColumn<QByteArray>("layers");
        QTest::addColumn<QString>("meaning");
        const QByteArray exit = "<object type='exit' x='64' y='0' width='16' height='16'/>";
        const QString usual = "__#_e/s_#__/_____";
        for (const char* name : {"spawn", "Start", "PlayerSpawn", "player-start", "Starting Point", "player1"})
            QTest::newRow(name) << objects("a", "<object name='" + QByteArray(name) + "' x='8' y='24'/>" + exit)
                                << usual;
        QTest::newRow("enemies")
            << objects("a", "<object name='enemy spawn'/><object name='goblin' type='spawn' x='20'/>"
                            "<object name='player' class='spawn' x='8' y='24'/><object name='friend' x='20'/>" +
                                exit)
            << usual;
        QTest::newRow("a tall figure") << objects("a",
                                                  "<object name='hero' gid='9' y='32' width='16' height='32'/>" + exit)
                                       << usual;
        QTest::newRow("named by their layers")
            << objects("Spawn", "<object x='8' y='24'/>") + objects("Goal", "<object x='70'/>") << usual;
        QTest::newRow("an offset") << "<group offsety='16'>" + objects("a", "<object name='start' x='8' y='8'/>") +
                                          "</group>" + objects("b", exit)
                                   << usual;
        QTest::newRow("two exits, and one mostly in a wall")
            << objects("a", "<object name='exit 2' x='16' y='0' width='34' height='16'/>" + exit)
            << "_e#_e/__#__/_____";
    }

    void objectsAreTheEnds()
    {
        QFETCH(QByteArray, layers);
        const auto reading = readGrid(tmxMapOf(layer("Walls", "00100/00100/00000") + layers));
        QVERIFY(reading && reading->isSure());
        QTEST(meaningOf(reading->board), "meaning");
    }

    /// Two tiles are neighbours if Tiled draws them side by side, which is where their middles are closest.
    void staggeredTilesHaveTheirTrueNeighbours()
    {
        for (int kind = 0; kind < 16; ++kind) {
            const bool isHexagonal = (kind & 1) != 0;
            const bool shiftsColumns = (kind & 2) != 0;
            const int shiftedParity = kind >> 2 & 1;
            const int first = (kind & 8) != 0 ? -3 : 0;
            const QByteArray attributes = QByteArray("infinite='1' hexsidelength='8' orientation='") +
                                          (isHexagonal ? "hexagonal" : "staggered") + "' staggeraxis='" +
                                          (shiftsColumns ? 'x' : 'y') + "' staggerindex='" +
                                          (shiftedParity == 1 ? "odd'" : "even'");
            const QByteArray corner = QByteArray::number(first);
            const auto reading = readGrid(tmxMapOf(
                tmxLayer("Walls", "<data encoding='csv'><chunk x='" + corner + "' y='" + corner +
                                      "' width='4' height='4'>" + QByteArray("0,").repeated(15) + "0</chunk></data>"),
                attributes));
            QVERIFY(reading);
            const auto middleOf = [&](Position at) {
                const int line = first + (shiftsColumns ? at.column : at.row);
                const int along = first + (shiftsColumns ? at.row : at.column);
                const QPointF inRows(16 * along + ((line & 1) == shiftedParity ? 16 : 8),
                                     (isHexagonal ? 12 : 8) * line + 8);
                return shiftsColumns ? inRows.transposed() : inRows;
            };
            const Lattice& lattice = *reading->board.tiling.lattice();
            const MapGeometry& geometry = reading->source.level->map->geometry;
            lattice.forEachRoom([&](Position from) {
                QCOMPARE(geometry.tileAt(middleOf(from) + QPointF(3, -3)), (from + Position{first, first}));
                lattice.forEachRoom([&](Position to) {
                    const QPointF away = middleOf(to) - middleOf(from);
                    const bool touches = from != to && std::hypot(away.x(), away.y()) < (isHexagonal ? 17 : 12);
                    QCOMPARE(lattice.exitBetween(from, to).has_value(), touches);
                    Puzzle puzzle = reading->puzzle();
                    puzzle.board.ends = {{{from}, EndOrigin::Given}, {{to}, EndOrigin::Given}};
                    QVERIFY(lattice.leastSteps(from, to) <= solve(puzzle)->cost);
                });
            });
        }
    }

    void noRouteLeadsRoundTheGroundOfAnInfiniteMap()
    {
        const QByteArray chunk = "<chunk width='5' height='4'>1,2,1,1,0, 1,2,1,1,0, 1,2,1,1,0, 0,0,0,0,0</chunk>";
        const QByteArray map =
            tmxMapOf(tmxLayer("Ground", "<data encoding='csv'>" + chunk + "</data>"), "infinite='1'");
        const auto reading = readGrid(map, {.setup = {.walls = "2", .start = "0,0", .end = "0,3"}});
        QCOMPARE(meaningOf(reading->board), "s#_e~/_#__~/_#__~/~~~~~");
    }

    void aTilesetIsReadFromItsOwnFile()
    {
        const Scratch folder;
        const QByteArray map = tmxMapOf("<tileset firstgid='5' source='a.tsj'/><tileset firstgid='1' source='b.tsx'/>" +
                                        layer("Ground", "11211/11611/11111"));
        const ReadOptions options{.setup = {.start = "0,0", .end = "0,4"}, .folder = folder.path()};
        const auto alone = readGrid(map, options);
        QVERIFY(hasWarning(alone->warnings, FormatIssue::Kind::NoTileset) && !alone->isSure());
        folder.write("a.tsj", R"({"tileproperties": {"1": {"collide": true}}})");
        folder.write("b.tsx", "<tileset><tile id='1' type='solid'/></tileset>");
        const auto reading = readGrid(map, options);
        QCOMPARE(wallsOf(reading->board), "__#__/__#__/_____");
        QVERIFY(reading->warnings.empty());
    }

    void aBadMapIsRefused_data()
    {
        using Kind = FormatIssue::Kind;
        QTest::addColumn<QByteArray>("map");
        QTest::addColumn<int>("kind");
        const auto add = [](const char* name, const QByteArray& map, Kind kind) {
            QTest::newRow(name) << map << static_cast<int>(kind);
        };
        const auto packed = [](const QByteArray& bytes, const QByteArray& compression = "zlib") {
            return tmxMap("<data encoding='base64' compression='" + compression + "'>" + bytes.toBase64() + "</data>");
        };
        const auto zlibOf = [](qsizetype bytes) { return qCompress(QByteArray(bytes, 0)).sliced(4); };
        add("short", tmxMap(csvData("0,0,1")), Kind::LayerTooShort);
        add("long", tmxMap(tileRows("00100/00100/000000")), Kind::LayerTooLong);
        add("no number", tmxMap(tileRows("00100/00x00/00000")), Kind::DamagedLayer);
        add("unpacks past its size", packed(zlibOf(1 << 22)), Kind::LayerTooLong);
        add("unpacks short", packed(zlibOf(8)), Kind::LayerTooShort);
        add("cut-off zlib", packed(zlibOf(60).chopped(6)), Kind::DamagedLayer);
        add("not zstd", packed(zlibOf(60), "zstd"), Kind::DamagedLayer);
        add("empty zstd", packed({}, "zstd"), Kind::DamagedLayer);
        add("other compression", packed(zlibOf(60), "lzma"), Kind::UnknownTileEncoding);
        add("far chunks",
            tmxMap("<data encoding='csv'><chunk x='-9e99' width='1' height='1'>0</chunk>"
                   "<chunk x='9' width='1' height='1'>0</chunk></data>"),
            Kind::MapTooLarge);
        add("many large layers", tmxMapOf(QByteArray("<layer width='9000' height='9000'/>").repeated(4)),
            Kind::MapTooLarge);
        add("cut off", tmxMap(csvData("0")).chopped(20), Kind::DamagedMap);
        add("cut-off JSON", R"({"layers": [{"type": "tilelayer", )", Kind::DamagedMap);
        add("deep groups", tmxMapOf(QByteArray("<group>").repeated(5000) + QByteArray("</group>").repeated(5000)),
            Kind::DamagedMap);
        add("no layer", tmxMapOf({}), Kind::EmptyMap);
        add("other orientation", tmxMapOf({}, "orientation='spherical'"), Kind::UnknownOrientation);
    }

    void aBadMapIsRefused()
    {
        QFETCH(QByteArray, map);
        for (const ReadOptions& options : {ReadOptions{}, ReadOptions{.keepBadRows = true}}) {
            const auto reading = readGrid(map, options);
            QVERIFY(!reading);
            QTEST(static_cast<int>(reading.error().kind), "kind");
        }
    }

    void zstdFromAnotherProgramIsUnpacked() { QCOMPARE(cellsOf(readGrid(packedTmxMap())->board), "00100/00100/00000"); }
};

GRIDWRIGHT_TEST(TiledReadingTest)
#include "tst_tiled_reading.moc"
