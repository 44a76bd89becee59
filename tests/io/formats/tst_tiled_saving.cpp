#include "core/grid/drawing.h"
#include "core/rules/tiling_of_rules.h"
#include "io/formats/tiled/level.h"
#include "map_spelling.h"
#include "support/grid_text.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/tiled_maps.h"

#include <QImage>

using namespace gridwright;
using namespace gridwright::test;

class TiledSavingTest : public QObject {
    Q_OBJECT

    static void paint(Board& board, Position at, const Symbol& symbol)
    {
        applyEdit(board, paintEdit(board, {{at.row, at.column, 1}}, symbol, OverEnds::Skip));
    }

    static void placeEnd(Board& board, Role role, Position to)
    {
        applyEdit(board, moveEndEdit(board, {.role = role, .to = to, .writeMarks = false}));
    }

    /// Draws, erases and moves the ends at random.
    static Board scribbledOn(Board board, std::mt19937& random)
    {
        const auto anyCell = [&] {
            return Position{randomBetween(random, 0, board.grid.rows() - 1),
                            randomBetween(random, 0, board.grid.columns() - 1)};
        };
        // The first row stays open, for the ends and so that the layer never fills the map.
        for (int stroke = 0; stroke < 6; ++stroke) {
            const Position at = anyCell();
            paint(board, at, at.row > 0 && randomBetween(random, 0, 1) == 0 ? wallSymbol(board) : floorSymbol(board));
        }
        board.ends = {{{{0, randomBetween(random, 0, 1)}}, EndOrigin::Given},
                      {{{0, randomBetween(random, 2, 4)}}, EndOrigin::Given}};
        return board;
    }

    static QByteArray saved(const Board& board, const Source& source)
    {
        const auto file = saveGrid(board, source);
        return file ? file->bytes : QByteArray();
    }

private slots:
    void everySpellingKeepsAllThatWasNotEdited()
    {
        std::mt19937 random(28);
        const auto anyTiles = [&random] {
            std::vector<TileNumber> numbers(15);
            for (std::size_t index = 5; index < numbers.size(); ++index) {
                if (randomBetween(random, 0, 1) == 0)
                    numbers[index] =
                        static_cast<TileNumber>(randomBetween(random, 0, 7)) << 29U | randomBetween(random, 1, 3);
            }
            return numbers;
        };
        for (int round = 0; round < 48; ++round) {
            const MapSpelling spelling{(round & 1) != 0,
                                       QByteArrayList{"csv", "xml", "base64", "zlib", "gzip", "zstd"}[round / 4 % 6],
                                       (round & 2) != 0};
            if (spelling.isJson && spelling.form == "xml")
                continue;
            const QByteArray decor = spelling.layer("Décor", anyTiles(), 0);
            const QByteArray map = spelling.map(
                {decor, spelling.layer("Walls", anyTiles(), -5), spelling.layer("Obstacles", anyTiles(), -5)});
            const auto before = readGrid(map);
            QVERIFY2(before, map);
            QCOMPARE(saved(before->board, before->source), map);

            const Board board = scribbledOn(before->board, random);
            const QByteArray file = saved(board, before->source);
            const auto after = readGrid(file);
            QVERIFY2(after && file.contains(decor), map + file);
            QCOMPARE(meaningOf(after->board), meaningOf(board));
            const TiledMap& old = *before->source.level->map;
            for (std::size_t index = 0; old.layers[index].hasTiles(); ++index) {
                const MapLayer& layer = after->source.level->map->layers[index];
                QVERIFY(layer.encoding.form == old.layers[index].encoding.form);
                QVERIFY(layer.encoding.compression == old.layers[index].encoding.compression);
                old.layers[index].chunks.front().forEachTile([&](Position tile, TileNumber number) {
                    const Position at = tile - old.geometry.bounds.corner();
                    QVERIFY(board.textAt(at) != before->board.textAt(at) ||
                            layer.chunks.front().tiles[layer.chunks.front().indexOf(tile)] == number);
                });
            }
        }
    }

    void rectanglesAreCutAndAdded()
    {
        const QByteArray xml =
            tmxMapOf("<objectgroup name='Walls' offsetx='16'>\n <object id='4' y='16' width='47' height='33'/>\n"
                     " <object id='7' x='-16' y='32' width='16' height='16'/>\n</objectgroup>");
        const QByteArray json =
            R"({"orientation":"isometric", "width":5, "height":3, "tilewidth":32, "tileheight":16, "layers":[{"name":"Walls",)"
            R"("type":"objectgroup", "objects":[{"id":1, "y":32, "width":16, "height":16}, {"id":2, "x":16, "y":16, "width":47, "height":33}]}]})";
        std::mt19937 random(29);
        for (int round = 0; round < 40; ++round) {
            const auto before = readGrid(round % 2 == 0 ? xml : json);
            QCOMPARE(cellsOf(before->board), "00000/0###0/####0");
            const Board board = scribbledOn(before->board, random);
            const auto after = readGrid(saved(board, before->source), {.setup = {.start = "0,0", .end = "0,4"}});
            QVERIFY(after && after->isSure());
            QCOMPARE(cellsOf(after->board), cellsOf(board));
            QStringList ids;
            for (const MapLayer& layer : after->source.level->map->layers)
                layer.forEachObject([&ids](const MapElement& object) { ids << object.value("id"); });
            QCOMPARE(ids.removeDuplicates(), 0);
        }
    }

    void whatAMapCannotHoldIsRefused()
    {
        const auto reading = readGrid(tmxMapOf(
            "<objectgroup name='Walls'><object x='16' width='32' height='32'><ellipse/></object></objectgroup>"));
        Board board = reading->board;
        paint(board, {0, 1}, floorSymbol(board));
        QCOMPARE(saveGrid(board, reading->source).error().kind, FormatIssue::Kind::ShapeCannotBeCut);
        board = reading->board;
        paint(board, {2, 1}, {"k", Role::Key});
        QCOMPARE(saveGrid(board, reading->source).error().kind, FormatIssue::Kind::NotATile);
    }

    void movingAnEndMovesItsObject()
    {
        const QByteArray map = tmxMapOf(tmxLayer("Walls", tileRows("00100/00100/00000")) +
                                        "<objectgroup><object name='spawn' x='5.25' y='20'><point/></object>\n"
                                        "<object name='exit' x='64' y='0' width='16' height='16'/></objectgroup>");
        const auto reading = readGrid(map);
        Board board = reading->board;
        placeEnd(board, Role::Start, {2, 3});
        QCOMPARE(saved(board, reading->source), QByteArray(map).replace("x='5.25' y='20'", R"(x="53.25" y="36")"));
    }

    void erasingAWallInTheGroundLeavesNoHole()
    {
        const QByteArray map = tmxMapOf(
            "<tileset firstgid='1'><tile id='1' type='wall'/><tile id='2' type='wall'/></tileset>" +
            tmxLayer("Ground", tileRows("11211/11411/11111")) + tmxLayer("Trees", tileRows("00000/00300/00033")));
        const auto reading = readGrid(map);
        Board board = reading->board;
        paint(board, {0, 2}, floorSymbol(board));
        paint(board, {1, 2}, floorSymbol(board));
        QCOMPARE(saved(board, reading->source),
                 QByteArray(map).replace("1,1,2,1,1", "1,1,1,1,1").replace("0,0,3,0,0", "0,0,0,0,0"));
    }

    void aLayerMayHaveMoreTilesThanALegendHasSymbols()
    {
        QByteArray numbers = "0,0";
        for (int tile = 1; tile <= 398; ++tile)
            numbers += ',' + QByteArray::number(tile);
        const QByteArray map = tmxMapOf("<layer name='Walls' width='20' height='20'>" + csvData(numbers) + "</layer>");
        const auto reading = readGrid(map);
        QCOMPARE(meaningOf(reading->board).count(u'_'), 1);
        Board board = reading->board;
        paint(board, {19, 18}, floorSymbol(board));
        QCOMPARE(saved(board, reading->source), QByteArray(map).replace(",397,", ",0,"));
    }

    void aCopyInAnotherFolderFindsItsTilesets()
    {
        const Scratch folder;
        QVERIFY(QDir(folder.path()).mkpath("maps") && QDir(folder.path()).mkpath("copies/new"));
        folder.write("a&b.tsx", "<tileset><tile id='1' type='wall'/></tileset>");
        const QByteArray map = tmxMapOf(
            "<tileset firstgid='1' source='../a&amp;b.tsx'/><imagelayer><image source='sky.png'/></imagelayer>" +
            tmxLayer("Ground", tileRows("11211/11211/11111")));
        const auto reading = readGrid(map, {.folder = folder.filePath("maps")});
        const auto copy = saveGrid(reading->board, reading->source, {}, {}, {folder.filePath("copies/new/m.tmx")});
        QCOMPARE(copy->bytes, QByteArray(map)
                                  .replace("'../a&amp;b.tsx'", R"("../../a&amp;b.tsx")")
                                  .replace("'sky.png'", R"("../../maps/sky.png")"));
        QVERIFY(copy->source.level->warnings.empty());
    }

    void aDrawnLevelBecomesAMap()
    {
        const Scratch folder;
        std::mt19937 random(30);
        for (const Moves moves : {Moves::Four, Moves::Hex, Moves::Diamonds}) {
            for (const Stagger stagger :
                 {Stagger::OddRows, Stagger::EvenRows, Stagger::OddColumns, Stagger::EvenColumns}) {
                Board board = randomBoard(random, {7, 5}, 30);
                board.tiling = tilingUnder({.moves = moves, .stagger = stagger}, board);
                const auto file = saveGrid(board, freshSource(), "tmx", {}, {folder.filePath("a<b.tmx")});
                QVERIFY(file && file->warnings.empty());
                const auto reading = readGrid(file->bytes);
                QVERIFY(reading->isSure() && reading->board.tiling == board.tiling);
                QCOMPARE(meaningOf(reading->board), meaningOf(board).toLower());
                const MapElement& image = *reading->source.level->map->tilesets.front().element->child("image");
                QCOMPARE(image.value("source"), file->companions.front().path.name().text());
                QCOMPARE(QImage::fromData(file->companions.front().bytes).size(),
                         QSize(image.whole("width"), image.whole("height")));
            }
        }
    }
};

GRIDWRIGHT_TEST(TiledSavingTest)
#include "tst_tiled_saving.moc"
