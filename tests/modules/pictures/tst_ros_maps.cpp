#include "core/grid/drawing.h"
#include "io/formats/reading.h"
#include "support/grid_text.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QImage>

using namespace gridwright;
using namespace gridwright::test;

class RosMapsTest : public QObject {
    Q_OBJECT

    using Kind = FormatIssue::Kind;

    Expected<Reading, FormatIssue> readYaml(const QByteArray& yaml, const Setup& setup = {}) const
    {
        return readGrid(yaml, {.setup = setup, .folder = m_folder.path()});
    }

    Scratch m_folder;
    const QByteArray m_pgm = "P2\n# CREATOR: map_saver.cpp 0.250 m/pix\n3 2\n255\n254 205 0\n254 254 254\n";
    const QByteArray m_head = "image: m.pgm\nresolution: 0.1\n";

private slots:
    void initTestCase()
    {
        m_folder.write("m.pgm", m_pgm);
        m_folder.write("raw.pgm", "P2 4 1 255 0 99 100 255\n");
        m_folder.write("fifths.pgm", "P2 3 1 255 204 153 102\n");
        m_folder.write("colours.ppm", "P3 3 1 255 255 255 0 0 255 0 0 0 255\n");
        QImage clear(3, 1, QImage::Format_ARGB32);
        clear.fill(Qt::white);
        clear.setPixel(1, 0, qRgba(255, 255, 255, 128));
        clear.setPixel(2, 0, qRgba(0, 0, 0, 0));
        QVERIFY(clear.save(m_folder.filePath("clear.png")));
    }

    void theYamlSaysWhatTheGreysMean_data()
    {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QString>("cells");
        QTest::newRow("usual") << m_head << " ?#/   ";
        QTest::newRow("negate") << QByteArray(m_head + "negate: 1\n") << "## /###";
        QTest::newRow("as ROS 2 saves it")
            << QByteArray(m_head + "mode: trinary\nnegate: false\nfree_thresh: 0.25\n") << "  #/   ";
        QTest::newRow("a low threshold") << QByteArray(m_head + "occupied_thresh: 0.1\n") << " ##/   ";
        QTest::newRow("raw") << QByteArray("image: raw.pgm\nresolution: 1\nmode: raw\n") << "  #?";
        QTest::newRow("negate in a word") << QByteArray(m_head + "negate: yes\n") << "## /###";
        QTest::newRow("scale") << QByteArray(m_head + "mode: scale\n") << "  #/   ";
        QTest::newRow("at the thresholds")
            << QByteArray("image: fifths.pgm\nresolution: 1\nfree_thresh: 0.2\noccupied_thresh: 0.6\n") << " ?#";
        QTest::newRow("transparent") << QByteArray("image: clear.png\nresolution: 1\n") << " ??";
        QTest::newRow("colours by their brightness") << QByteArray("image: colours.ppm\nresolution: 1\n") << " ?#";
        QTest::newRow("a degree that rounds to full")
            << QByteArray("image: fifths.pgm\nresolution: 1\nmode: scale\noccupied_thresh: 0.601\n") << "  #";
        QTest::newRow("Windows") << QByteArray("\xEF\xBB\xBF# a map\r\nresolution: 0.1\r\n\r\nimage: \"./m.pgm\"\r\n")
                                 << " ?#/   ";
        QTest::newRow("old Mac") << QByteArray("# a map\rresolution: 0.1\rimage: m.pgm\rnegate: 1\r") << "## /###";
        QTest::newRow("the PGM alone") << m_pgm << " ?#/   ";
    }

    void theYamlSaysWhatTheGreysMean()
    {
        QFETCH(QByteArray, yaml);
        const auto map = readYaml(yaml);
        QVERIFY(map);
        QCOMPARE(map->source.format, "ros");
        QTEST(cellsOf(map->board), "cells");
        QCOMPARE(map->board.ends, Ends());
    }

    void aSavedMapMeansTheSameUnderItsYamlAndAlone()
    {
        m_folder.write("all.pgm", "P2 5 1 255 0 100 255 130 30\n");
        for (const QByteArray settings :
             {"", "negate: 1\n", "mode: raw\n", "occupied_thresh: 0.95\nfree_thresh: 0.6\n"}) {
            const QByteArray rest = "\nresolution: 0.5\norigin: [-2, 7.5, 0]\n" + settings;
            const auto map = readYaml("image: all.pgm" + rest);
            QVERIFY(map);
            for (int column = 0; column < 5; ++column) {
                Board edited = map->board;
                const Symbol other = edited.isWall({0, column}) ? floorSymbol(edited) : wallSymbol(edited);
                applyEdit(edited, paintEdit(edited, {{0, column, 1}}, other, OverEnds::Overwrite));
                const QByteArray pgm = saveGrid(edited, map->source, "pgm")->bytes;
                m_folder.write("saved.pgm", pgm);
                QCOMPARE(cellsOf(readYaml("image: saved.pgm" + rest)->board), cellsOf(edited));
                const auto alone = readGrid(pgm);
                QCOMPARE(cellsOf(alone->board), cellsOf(edited));
                QVERIFY(alone->board.placement == map->board.placement);
            }
        }
    }

    void aPgmSaysWhenItCannotHoldUnknownSpace()
    {
        const auto map = readYaml("image: clear.png\nresolution: 1\nmode: scale\n");
        QCOMPARE(cellsOf(map->board), " ??");
        const auto saved = saveGrid(map->board, map->source, "pgm");
        QCOMPARE(cellsOf(readGrid(saved->bytes)->board), " ##");
        QVERIFY(hasWarning(saved->warnings, Kind::LostUnknown));
    }

    void aYawThatWasNeverSetIsZero()
    {
        for (const QByteArray yaw : {"nan", "-nan", ".NaN"})
            QVERIFY((readYaml(m_head + "origin: [1, -2, " + yaw + "]\n")->board.placement.scale() ==
                     MapScale{0.1, {1, -2}}));
        QCOMPARE(readYaml(m_head + "origin: [nan, 0, 0]\n").error().details, QStringList{"origin"});
    }

    void unknownSpaceIsBlockedUnlessTheLegendSaysOtherwise()
    {
        QVERIFY(readYaml(m_head)->board.isWall({0, 1}));
        QVERIFY(!readYaml(m_head, {.walls = "#"})->board.isWall({0, 1}));
    }

    void metresFollowTheScale()
    {
        const Setup radius{.rules = {.radius = 0.3, .radiusIsInMetres = true}};
        const auto map = readYaml(m_head + "origin: [-1, 2, 0]\n", radius);
        QCOMPARE(map->rules, (Rules{.radius = 3}));
        QVERIFY(distanceBetween(map->board.placement.scale().value().worldOf({0, 2}, {3, 2}), {-0.75, 2.15}) < 1e-9);
        QCOMPARE(readYaml(m_pgm, radius)->rules.radius, 1.2);
        QCOMPARE(readYaml("#####\n#S E#\n#####\n", radius).error().kind, Kind::NoScale);
    }

    void aBadYamlNamesItsFault()
    {
        QCOMPARE(readYaml("image: gone.pgm\nresolution: 1\n").error().kind, Kind::NoMapImage);
        QCOMPARE(readYaml("image: .\nresolution: 1\n").error().kind, Kind::NoMapImage);
        QCOMPARE(readYaml(m_head + "origin: [1, 2\n").error().kind, Kind::BadYaml);
        const FormatIssue value = readYaml("image: m.pgm\nresolution: 0,05\n").error();
        QCOMPARE(value.details, QStringList{"resolution"});
        QCOMPARE(value.line, 2);
        m_folder.write("other.yaml", m_head);
        QCOMPARE(readYaml("image: other.yaml\nresolution: 1\n").error().kind, Kind::BadPicture);
    }

    void anEditedMapSavesAsAPgm()
    {
        Reading map = *readYaml(m_head + "origin: [0, 0, 0]\n");
        QCOMPARE(saveGrid(map.board, map.source).error().kind, Kind::NeedsFileName);
        map.board.grid.set({1, 0}, map.board.legend.find("#").value());
        const auto saved = saveGrid(map.board, map.source, "pgm");
        QCOMPARE(
            saved->bytes,
            QByteArray("P5\n# CREATOR: Gridwright 0.1 m/pix\n# Gridwright map settings 1 {resolution: 0.1, origin: [0, "
                       "0, 0], negate: 0, occupied_thresh: 0.65, free_thresh: 0.196, mode: trinary}\n3 2\n255\n") +
                QByteArray::fromHex("fecd0000fefe"));
        QCOMPARE(cellsOf(readGrid(saved->bytes)->board), " ?#/#  ");
        QCOMPARE(saveGrid(map.board, saved->source)->bytes, saved->bytes);
    }
};

GRIDWRIGHT_TEST(RosMapsTest)
#include "tst_ros_maps.moc"
