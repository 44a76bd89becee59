#include "support/test.h"
#include "support/tiled_maps.h"
#include "terminal.h"

#include <QImage>
#include <QJsonArray>

#include <filesystem>

using namespace gridwright::test;

class OriginalFilesTest : public QObject {
    Q_OBJECT

    static constexpr auto corridor = "#####\n#S E#\n#####\n";

    static QMap<QString, QByteArray> filesIn(const Terminal& terminal)
    {
        QMap<QString, QByteArray> files;
        for (const QString& name : terminal.names())
            files[name] = terminal.read(name);
        return files;
    }

private slots:
    void aResultTakesTheGridsPlace_data()
    {
        QTest::addColumn<QString>("job");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto add = [](const char* name, const char* job, const QByteArray& before, const QByteArray& after) {
            QTest::newRow(name) << job << before << after;
        };
        add("prose and another maze", "solve --maze 2",
            "One:\r\n\r\n#####\r\n#S E#\r\n#####\r\n\r\nTwo:\r\n\r\n######\r\n#S  E#\r\n######\r\n\r\nBye",
            "One:\r\n\r\n#####\r\n#S E#\r\n#####\r\n\r\nTwo:\r\n\r\n######\r\n#S..E#\r\n######\r\n\r\nBye");
        add("a byte-order mark and a header", "solve",
            "\xEF\xBB\xBF"
            "5 3\n#####\n#S E#\n#####\n",
            "\xEF\xBB\xBF"
            "5 3\n#####\n#S.E#\n#####\n");
        add("hashes in a fence", "join", "Join these:\n\n```\n#...\n....\n...#\n```\n",
            "Join these:\n\n```\n#...\n*...\n***#\n```\n");
        add("hashes on dashes", "join", "#---\n----\n---#\n", "#---\n*---\n***#\n");
        add("keys that the route leaves alone", "solve --keys", "########\n#S a AE#\n########\n",
            "########\n#S.a.AE#\n########\n");
        add("an earlier route", "solve", "#####\n#S E#\n#...#\n#####\n", "#####\n#S.E#\n#   #\n#####\n");
        add("a grid world under a title", "flood", "My world\n\n0 0 0\n1 1 0\n0 1 0\n", "My world\n\n222\n112\n012\n");
        add("a list in a program", "flood", "world = [[0, 0, 0],\n         [1, 1, 0],\n         [0, 1, 0]]\n",
            "world = [[2, 2, 2],\n         [1, 1, 2],\n         [0, 1, 2]]\n");
    }

    void aResultTakesTheGridsPlace()
    {
        QFETCH(const QString, job);
        QFETCH(const QByteArray, before);
        for (const char* output : {"m", "./m", "soft", "hard"}) {
            const Terminal terminal;
            terminal.write("m", before);
            if (isWindows)
                terminal.hardLink("m", "soft");
            else
                QVERIFY(QFile::link("m", terminal.filePath("soft")));
            terminal.hardLink("m", "hard");
            const ProgramResult result = terminal.run(job + " m " + output);
            QVERIFY2(result.status == 0, result.err.constData());
            QTEST(terminal.read("m"), "after");
        }
    }

    void aCommandThatWouldDestroyAFileIsRefused_data()
    {
        QTest::addColumn<QString>("line");
        for (const char* line : {"solve p.png p.png",
                                 "solve p.png p.png --on-original",
                                 "flood p.png link",
                                 "convert p.png p.png",
                                 "solve r.yaml r.pgm --start 0,0 --end 0,2",
                                 "solve r.yaml r.yaml --start 0,0 --end 0,2",
                                 "convert r.yaml r.pgm",
                                 "solve r.yaml --start 0,0 --end 0,2 --visited r.pgm",
                                 "solve m m --as moves",
                                 "solve m out --visited m",
                                 "solve m out --save-setup m",
                                 "solve m s.json --setup s.json",
                                 "solve m out --visited out",
                                 "flood m out --echo m",
                                 "generate m --through m",
                                 "generate m --mask m",
                                 "solve t.tmx t.tmx --start 0,0 --end 0,4",
                                 "join packed.tmx packed.tmx",
                                 "join packed.tmx packed.tmx --format text",
                                 "convert level level --to movingai",
                                 "solve m out.stl",
                                 "convert m out.xlsx",
                                 "generate out.dxf",
                                 "solve m out.json --as moves",
                                 "booklet out.png",
                                 "solve level level",
                                 "flood level level",
                                 "join level level",
                                 "solve costs costs",
                                 "solve water water",
                                 "solve m --visited out.json",
                                 "solve m --save-setup out.csv",
                                 "flood m --echo out.csv",
                                 "words 5 p.png",
                                 "convert m out.json --to thin",
                                 "verify m . --save-setup level"})
            QTest::newRow(line) << line;
    }

    void aCommandThatWouldDestroyAFileIsRefused()
    {
        QFETCH(const QString, line);
        const Terminal terminal;
        terminal.write("m", corridor);
        terminal.write("level", "#######\n#S a E#\n#######\n");
        terminal.write("costs", "135\n941\n");
        terminal.write("water", "S~~~E\n.###.\n~~~~~\n");
        terminal.write("s.json", R"({"version": 1})");
        terminal.write("r.yaml", "image: r.pgm\nresolution: 1\n");
        terminal.write("r.pgm", "P2 3 1 255 254 254 254\n");
        terminal.write("t.tmx", tmxMap(csvData("0,0,1,0,0,\n0,0,1,0,0,\n0,0,0,0,0")));
        terminal.write("packed.tmx", packedTmxMap());
        QCOMPARE(terminal.run("convert m p.png").status, 0);
        if (isWindows)
            terminal.hardLink("p.png", "link");
        else
            QVERIFY(QFile::link("p.png", terminal.filePath("link")));

        const QMap<QString, QByteArray> before = filesIn(terminal);
        const ProgramResult result = terminal.run(line);
        QCOMPARE(result.status, 2);
        QCOMPARE(result.err.count('\n'), 1);
        QCOMPARE(filesIn(terminal), before);
    }

    void aRouteInPlaceNeverChangesHowItsFileIsRead()
    {
        // In both mazes 4 and 0 are the walls. The dots of a route hide that the floor under them was 1.
        const Terminal terminal;
        terminal.write("m", "4 4 4 4 4 4 4 4 4\n4 2 1 1 0 1 1 1 4\n4 0 0 1 0 1 0 1 4\n4 1 1 1 0 1 0 1 4\n"
                            "4 1 0 0 0 1 0 1 4\n4 1 1 1 1 1 0 1 3\n4 4 4 4 4 4 4 4 4\n");
        QCOMPARE(terminal.run("solve m m --json").json()["steps"].toInt(), 23);
        QCOMPARE(terminal.run("solve m --json").json()["steps"].toInt(), 23);

        // This route would be a shortest one on a floor of 0 too, so nothing shows which of the two is the wall.
        const QByteArray maze = "4 4 4 4 4 4 4 4\n4 2 1 0 1 1 1 4\n4 1 0 0 1 1 1 4\n4 1 1 1 0 0 1 4\n"
                                "4 1 0 1 1 1 3 4\n4 4 4 4 4 4 4 4\n";
        terminal.write("m", maze);
        QCOMPARE(terminal.run("solve m result --json").json()["steps"].toInt(), 8);
        QCOMPARE(terminal.run("solve result --strict").status, 2);
        QCOMPARE(terminal.run("solve m m").status, 2);
        QCOMPARE(terminal.read("m"), maze);
    }

    void anExtensionTellsTheTruth()
    {
        const Terminal terminal;
        terminal.write("m", corridor);
        for (const QString command : {"solve m ", "flood m ", "convert m ", "generate --size 5x3 "}) {
            for (const char* name : {"o.jpg", "o.JPEG", "o.bmp", "o.png", "o.csv", "o.tsv", "o.json"})
                QCOMPARE(terminal.run(command + name).status, 0);
            QVERIFY(!QImage::fromData(terminal.read("o.jpg"), "JPEG").isNull());
            QVERIFY(!QImage::fromData(terminal.read("o.JPEG"), "JPEG").isNull());
            QVERIFY(!QImage::fromData(terminal.read("o.bmp"), "BMP").isNull());
            QVERIFY(!QImage::fromData(terminal.read("o.png"), "PNG").isNull());
            QCOMPARE(terminal.read("o.csv").count(','), 3 * 4);
            QCOMPARE(terminal.read("o.tsv").count('\t'), 3 * 4);
            QCOMPARE(QJsonDocument::fromJson(terminal.read("o.json")).array().size(), 3);
        }
    }
};

GRIDWRIGHT_TEST(OriginalFilesTest)
#include "tst_original_files.moc"
