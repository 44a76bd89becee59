#include "core/grid/drawing.h"
#include "core/grid/reshape.h"
#include "core/grid/turn.h"
#include "io/formats/save/robot_map.h"
#include "support/grid_text.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QDir>
#include <QImage>

#include <random>

using namespace gridwright;
using namespace gridwright::test;

class RosSavingTest : public QObject {
    Q_OBJECT

    using Kind = FormatIssue::Kind;

    struct MapFolder : Scratch {
        MapFolder() { write("m.pgm", "P2 3 2 255\n250 205 10\n254 253 252\n"); }

        Reading open(const QString& name) const
        {
            return *readGrid(read(name), {.folder = FilePath(filePath(name)).folder()});
        }
        Reading open(const QString& name, const QByteArray& yaml) const
        {
            write(name, yaml);
            return open(name);
        }
        /// Returns the warnings.
        std::vector<FormatIssue> save(const Reading& map, const QString& name,
                                      const std::optional<QByteArray>& ownImage = {}) const
        {
            const auto saved = saveGrid(map.board, map.source, robotMapTarget, {}, {filePath(name), {}, ownImage});
            const auto content = [&saved](const ByteSink& sink) { return sink(saved->bytes); };
            [&] { QVERIFY(saved && writeWithCompanions(filePath(name), content, saved->companions)); }();
            return saved->warnings;
        }
    };

    static Reading withWall(Reading map)
    {
        applyEdit(map.board, paintEdit(map.board, {{1, 2, 1}}, wallSymbol(map.board), OverEnds::Overwrite));
        return map;
    }

    /// A mirror image is left out, because its cells cannot keep their places.
    static Board reshapedAtRandom(const Board& board, std::mt19937& random)
    {
        const auto below = [&random](int limit) { return static_cast<int>(random() % limit); };
        const GridSize size = board.grid.size();
        const auto anyCell = [&] { return Position{below(size.height), below(size.width)}; };
        switch (below(6)) {
        case 0: return Turn::clockwise().of(board);
        case 1: return Turn::anticlockwise().of(board);
        case 2: return croppedWithEnds(board, Area::spanning(anyCell(), anyCell()));
        case 3: return resized(board, {1 + below(8), 1 + below(8)}).value();
        default:
            return spliced(board, {below(2) == 0 ? Axis::Rows : Axis::Columns, 0, below(2), below(3)}).value_or(board);
        }
    }

    const QByteArray m_yaml =
        "image: m.pgm\nresolution: 0.5\norigin: [-1, 2, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";

private slots:
    void theYamlKeepsAllButTheChangedValues_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto addRow = [](const char* name, const char* before, const char* after,
                               const char* rest = "negate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n") {
            QTest::newRow(name) << QByteArray(before).append(rest) << QByteArray(after).append(rest);
        };
        addRow("comments and other keys",
               "# Café\nimage: m.pgm # the scan\nresolution: 0.500000\nfloor: {name: 'a', image: m.pgm}\norigin: "
               "[-1.000000,  2.000000, 0.0] # pose\n",
               "# Café\nimage: n.pgm # the scan\nresolution: 0.500000\nfloor: {name: 'a', image: m.pgm}\norigin: "
               "[-0.5,  2.000000, 0.0] # pose\n");
        addRow("a block list and quotes", "image: \"./m.pgm\"\nresolution: 0.5\norigin:\n- -1 # x\n- 2\n- 0\n",
               "image: n.pgm\nresolution: 0.5\norigin:\n- -0.5 # x\n- 2\n- 0\n");
        addRow("a yaw that map_server cannot read", "image: m.pgm\nresolution: 0.5\norigin: [-1, 2, -nan]\n",
               "image: n.pgm\nresolution: 0.5\norigin: [-0.5, 2, 0]\n");
        addRow("Windows, and missing keys", "\xEF\xBB\xBFresolution: 0.5\r\norigin: [0, 0, 0]\r\nimage: m.pgm",
               "\xEF\xBB\xBFresolution: 0.5\r\norigin: [0.5, 0, 0]\r\nimage: n.pgm\r\nnegate: 0\r\noccupied_thresh: "
               "0.65\r\nfree_thresh: 0.196\r\n",
               "");
        addRow("line endings that map_server cannot read", "image: m.pgm\rresolution: 0.5\rorigin: [-1, 2, 0]\r",
               "image: n.pgm\nresolution: 0.5\norigin: [-0.5, 2, 0]\n");
        addRow("one line", "{image: m.pgm, resolution: 0.5, origin: [-1, 2, 0], ",
               "{image: n.pgm, resolution: 0.5, origin: [-0.5, 2, 0], ",
               "negate: no, occupied_thresh: 0.65, free_thresh: 0.196}");
    }

    void theYamlKeepsAllButTheChangedValues()
    {
        QFETCH(QByteArray, before);
        const MapFolder folder;
        Reading map = folder.open("m.yaml", before);
        map.board = croppedWithEnds(map.board, {0, 1, 2, 3});
        QVERIFY(folder.save(map, "n.yaml").empty());
        QTEST(folder.read("n.yaml"), "after");
        QVERIFY(folder.read("n.pgm").endsWith(QByteArray::fromHex("cd0a fdfc")));
    }

    void aValueThatCannotBeChangedInPlaceCostsOnlyTheComments()
    {
        const MapFolder folder;
        Reading map =
            folder.open("m.yaml", "# A map\nimage: m.pgm\nresolution: 0.5\ndock: &p [-1, 2, 0]\norigin: *p\n");
        map.board = croppedWithEnds(map.board, {0, 1, 2, 3});
        QVERIFY(hasWarning(folder.save(map, "a #1: b.yaml"), Kind::LostComments));
        QVERIFY(folder.read("a #1: b.yaml").contains("dock: [-1, 2, 0]"));
        QCOMPARE(folder.open("a #1: b.yaml").board.placement.scale().value().origin, (Point{-0.5, 2}));
    }

    void everyPixelKeepsItsGreyAndItsPlaceInTheWorld()
    {
        // Each pixel has a grey of its own, by which it is found again.
        constexpr GridSize size{7, 5};
        const MapFolder folder;
        QByteArray pgm = "P2 7 5 255";
        for (int index = 0; index < size.cells(); ++index)
            pgm += ' ' + QByteArray::number(1 + 7 * index);
        folder.write("m.pgm", pgm + '\n');
        const Reading read = folder.open("m.yaml", "image: m.pgm\nresolution: 0.3\norigin: [-4, 1.5, 0.7]\n");
        std::mt19937 random(28);
        for (int round = 0; round < rounds(40); ++round) {
            Reading map = read;
            for (int step = 0; step < 3; ++step)
                map.board = reshapedAtRandom(map.board, random);
            folder.save(map, "n.yaml");
            const Reading saved = folder.open("n.yaml");
            QCOMPARE(cellsOf(saved.board), cellsOf(map.board));
            const QImage image = QImage::fromData(saved.source.picture->file);
            for (Position at; at.row < image.height(); ++at.row) {
                for (at.column = 0; at.column < image.width(); ++at.column) {
                    const int grey = qRed(image.pixel(at.column, at.row));
                    if (!map.board.placement.lines().pixelOf(at)) {
                        QCOMPARE(grey, 205);
                        continue;
                    }
                    const Point before =
                        read.board.placement.scale()->worldOf({grey / 7 / size.width, grey / 7 % size.width}, size);
                    const Point after = saved.board.placement.scale()->worldOf(at, saved.board.grid.size());
                    QVERIFY(distanceBetween(before, after) < 1e-6);
                }
            }
        }
    }

    void aFlippedMapCoversTheSameRectangle()
    {
        const MapFolder folder;
        Reading map = folder.open("m.yaml", m_yaml);
        map.board = Turn::leftToRight().of(map.board);
        folder.save(map, "n.yaml");
        QCOMPARE(folder.read("n.yaml"), QByteArray(m_yaml).replace("m.pgm", "n.pgm"));
        QVERIFY(folder.read("n.pgm").endsWith(QByteArray::fromHex("0acdfa fcfdfe")));
        map.board = Turn::clockwise().of(map.board);
        QVERIFY(hasWarning(folder.save(map, "n.yaml"), Kind::MapHasYaw));
    }

    void coloursAndTransparencyStayInAPng()
    {
        const MapFolder folder;
        QImage image(3, 2, QImage::Format_ARGB32);
        image.fill(qRgb(250, 240, 230));
        image.setPixel(0, 0, qRgba(1, 2, 3, 40));
        QVERIFY(image.save(folder.filePath("c.png")));
        folder.save(withWall(folder.open("c.yaml", "image: c.png\nresolution: 1\nmode: scale\n")), "n.yaml");
        image.setPixel(2, 1, qRgb(0, 0, 0));
        QCOMPARE(QImage(folder.filePath("n.png")), image);
    }

    void unknownSpaceThatNoGreyCanHoldMakesAPng()
    {
        const MapFolder folder;
        Reading map = folder.open("m.yaml", m_yaml + "mode: scale\n");
        map.board = resized(map.board, {4, 2}).value();
        folder.save(map, "n.yaml");
        QVERIFY(folder.read("n.yaml").startsWith("image: n.png\n"));
        QCOMPARE(cellsOf(folder.open("n.yaml").board), "  #?/   ?");
    }

    void onlyTheImageOfTheReplacedMapIsWrittenOver()
    {
        const MapFolder folder;
        const Reading map = folder.open("m.yaml", m_yaml);
        const QByteArray original = folder.read("m.pgm");
        folder.write("n.pgm", "a photo");
        QVERIFY(hasWarning(folder.save(map, "n.yaml"), Kind::CompanionRenamed));
        QCOMPARE(folder.read("n-2.pgm"), original);
        folder.save(withWall(map), "n.yaml");
        QCOMPARE(folder.names(), (QStringList{"m.pgm", "m.yaml", "n-2.pgm", "n.pgm", "n.yaml"}));
        QCOMPARE(cellsOf(folder.open("n.yaml").board), " ?#/  #");
        QCOMPARE(folder.read("n.pgm"), "a photo");

        folder.save(withWall(map), "m.yml");
        QCOMPARE(cellsOf(folder.open("m.yml").board), " ?#/  #");
        QCOMPARE(folder.read("m.pgm"), original);
    }

    void savingInPlaceReplacesTheImageUnlessAnythingElseNeedsIt()
    {
        enum class Need { None, OtherMap, ChangedMeanwhile, OtherFolder };
        for (const Need need : {Need::None, Need::OtherMap, Need::ChangedMeanwhile, Need::OtherFolder}) {
            const MapFolder folder;
            QVERIFY(QDir(folder.path()).mkdir("copy"));
            const QString name = need == Need::OtherFolder ? "copy/lab.yaml" : "lab.yaml";
            const Reading map =
                folder.open(name, QByteArray(m_yaml).replace("m.pgm", folder.filePath("m.pgm").toUtf8()));
            if (need == Need::OtherMap)
                folder.write("other.yml", m_yaml);
            if (need == Need::ChangedMeanwhile)
                folder.write("m.pgm", "P2 1 1 255 0\n");
            const QByteArray before = folder.read("m.pgm");
            const auto warnings = folder.save(withWall(map), name, imageChecksumOf(map.source));
            QCOMPARE(cellsOf(folder.open(name).board), " ?#/  #");
            QCOMPARE(folder.read("m.pgm") == before, need != Need::None);
            QCOMPARE(hasWarning(warnings, Kind::CompanionRenamed), need != Need::None);
        }
    }

    void neitherFileChangesUnlessBothCanBeWritten()
    {
        const MapFolder folder;
        const Reading map = withWall(folder.open("m.yaml", m_yaml + "# " + QByteArray(2000, 'x') + '\n'));
        const auto saved =
            saveGrid(map.board, map.source, {}, {}, {folder.filePath("m.yaml"), {}, imageChecksumOf(map.source)});
        const auto write = [&] {
            return writeWithCompanions(
                folder.filePath("m.yaml"), [&](const ByteSink& sink) { return sink(saved->bytes); }, saved->companions);
        };
        const QByteArray before = folder.read("m.yaml") + folder.read("m.pgm");
        if (!isWindows) {
            const FullDisk disk(1000);
            QVERIFY(!write());
        }
        QCOMPARE(folder.read("m.yaml") + folder.read("m.pgm"), before);
        folder.write("m.pgm", "another program's");
        QCOMPARE(write().error().kind, FileError::Kind::Changed);
        QCOMPARE(folder.names(), (QStringList{"m.pgm", "m.yaml"}));
    }
};

GRIDWRIGHT_TEST(RosSavingTest)
#include "tst_ros_saving.moc"
