#include "core/generator/generate.h"
#include "support/maze_scan.h"
#include "support/test.h"
#include "terminal.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

using namespace gridwright;
using namespace gridwright::test;

class PuzzleCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aShapeComesFromAGridOrAPictureInAnyFormat()
    {
        const Terminal terminal;
        const QByteArray corner = QByteArray("#####    \n").repeated(4) + QByteArray("#########\n").repeated(5);
        QImage picture(90, 90, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
        QPainter(&picture).fillRect(0, 0, 45, 90, Qt::black);
        QPainter(&picture).fillRect(0, 45, 90, 45, Qt::black);
        QVERIFY(picture.save(terminal.filePath("p.png")));
        const QByteArray expected = terminal.run("generate --seed 1 --mask -", corner).out;
        QCOMPARE(expected.count('~'), 16);
        QCOMPARE(terminal.run("generate --seed 1 --mask p.png --size 9x9").out, expected);
        for (const QByteArray& saved :
             {QByteArray(corner).replace(' ', '.'), QByteArray(corner).replace("    \n", "\r\n"),
              "My shape\n\n" + corner, QByteArray(corner).replace('#', "1,").replace(' ', "0,").replace(",\n", "\n"),
              QByteArray(corner).replace('#', 'X')})
            QCOMPARE(terminal.run("generate --seed 1 --mask -", saved).out, expected);

        QCOMPARE(terminal.run("generate m --seed 1 --mask - --to thin", corner).status, 0);
        QVERIFY(terminal.read("m").startsWith("+---+"));
        QCOMPARE(terminal.run("check m --json").json()["unique"], true);
        QVERIFY(terminal.run("generate --shape heart --text A").err.contains("do not go together"));
        QVERIFY(
            terminal.run("generate --mask -", "#####..###\n#####..###\n#####..###\n").err.contains("apart at (0, 7)"));
    }

    void aNameGetsEnoughRoomsOrAWarningThatNamesThem()
    {
        const Terminal terminal;
        const auto grown = terminal.run("generate m --text EMMA --lattice hex --seed 1 --json");
        QVERIFY(grown.json()["rooms"].toInt() > 250 && !grown.err.contains("coarse"));
        for (const QString size : {"--size 33x33", "--lattice triangle --rooms 16x16"}) {
            const QString warning = terminal.run("generate m --text EMMA --seed 1 " + size).err;
            const QString advice = QRegularExpression("Give (.*) or more").match(warning).captured(1);
            QVERIFY2(!advice.isEmpty(), qPrintable(warning));
            const auto again = terminal.run("generate m --text EMMA --seed 1 " + size.section("--", 0, -2) + advice);
            QVERIFY(again.status == 0 && !again.err.contains("coarse"));
        }
        // A seed keeps the maze of the usual size.
        const QString longText = "generate m --json --text MAXIMILIANALEXANDERWOLFGANG";
        QCOMPARE(terminal.run(longText + " --seed 1").json()["columns"], 301);
        QVERIFY(terminal.run(longText).json()["columns"].toInt() > 301);
    }

    void anOutlinePictureIsFilled()
    {
        const Terminal terminal;
        const auto middleOf = [&terminal](int lineWidth, const QString& options) {
            QImage picture(300, 300, QImage::Format_RGB32);
            picture.fill(Qt::white);
            QPainter painter(&picture);
            painter.setPen(QPen(Qt::black, lineWidth));
            painter.drawArc(20, 20, 260, 260, 0, 355 * 16);
            picture.save(terminal.filePath("p.png"));
            const QByteArray maze = terminal.run("generate --mask p.png " + options).out;
            return maze.isEmpty() ? '?' : maze.split('\n')[31][31];
        };
        QCOMPARE(middleOf(1, "--seed 1"), ' ');
        QCOMPARE(middleOf(24, "--seed 1"), '~');
        QCOMPARE(middleOf(24, "--seed 1 --mask-outline fill"), ' ');
        QCOMPARE(middleOf(24, ""), ' ');
        QCOMPARE(middleOf(24, "--mask-outline keep"), '~');
    }

    void aDrawingTakesRealLengths()
    {
        const Terminal terminal;
        QCOMPARE(terminal.run("generate m --size 21x21 --seed 1").status, 0);
        QCOMPARE(terminal.run("convert m o.svg --walls outline --line-width 2mm --width 4in").status, 0);
        QVERIFY(terminal.read("o.svg").contains("width=\"101.6mm\"") && terminal.read("o.svg").count('Z') == 2);
        QCOMPARE(terminal.run("solve m o.pdf --width 4in").status, 0);
        QVERIFY(terminal.read("o.pdf").contains("/MediaBox [0 0 288"));
        QCOMPARE(terminal.run("convert m o.png --width 200mm").status, 0);
        const QImage picture(terminal.filePath("o.png"));
        QCOMPARE(picture.dotsPerMeterX(), 5 * picture.width());

        const QString refusal = terminal.run("convert m p.svg --walls outline --line-width 9mm --width 100mm").err;
        const QString advice = QRegularExpression("up to (.*mm)").match(refusal).captured(1);
        QCOMPARE(terminal.run("convert m p.svg --walls outline --width 100mm --line-width " + advice).status, 0);
        for (const char* command : {"convert m q.png --walls outline", "convert m q.svg --width 150"})
            QCOMPARE(terminal.run(command).status, 2);
    }

    void everyKindAndShapeIsGradedAsItsKeySays()
    {
        const Terminal terminal;
        terminal.write("r", "ann\n");
        int week = 0;
        for (const char* options :
             {"--algorithm terrain --size 7x5", "--shape heart --size 21x21 --ends openings", "--algorithm dungeon"}) {
            const QString folder = QStringLiteral("w%1").arg(++week);
            QCOMPARE(
                terminal.run(QStringLiteral("assign %1 --roster r --count 4 --seed 1 %2").arg(folder, options)).status,
                0);
            QCOMPARE(terminal.run(QStringLiteral("grade %1 %1/key --json").arg(folder)).json()["students"][0]["points"],
                     4);
        }
    }

    void aBookletHasItsPagesOnItsPaper()
    {
        const Terminal terminal;
        const ProgramResult made =
            terminal.run("booklet b.pdf --count 7 --per-page 4 --size 9x9..15x15 --paper letter --seed 1 --json");
        QCOMPARE(made.json()["pages"], 5);
        QCOMPARE(terminal.read("b.pdf").count("/MediaBox [0 0 612 792]"), 5);
        QVERIFY(terminal.run("booklet c.pdf --count 30 --size 5x5").err.contains("not that many"));
        QVERIFY(!terminal.names().contains("c.pdf"));
    }

    void withoutItsModuleAPictureIsRefusedAndTextStillWorks()
    {
        const Terminal terminal;
        terminal.write("scan.png", scanOf(*generate({{13, 11}, "prim", 1, 0, EndPlacement::Openings})));
        terminal.write("m", "S E\n");
        QCOMPARE(terminal.run("solve scan.png --json").json()["sure"], true);
        const QString program = isWindows ? "/gridwright-cli.exe" : "/gridwright-cli";
        QVERIFY(QDir(terminal.path()).mkdir("bin") &&
                QFile::copy(GRIDWRIGHT_BIN_DIR + program, terminal.filePath("bin" + program)));
        for (const auto& [file, status] : {std::pair("scan.png", 2), {"m", 0}}) {
            QProcess alone;
            alone.start(terminal.filePath("bin" + program), {"solve", terminal.filePath(file)});
            QVERIFY(alone.waitForFinished());
            QCOMPARE(alone.exitCode(), status);
            QCOMPARE(alone.readAllStandardError().contains("the module lib/gridwright/pictures"), status == 2);
        }
    }
};

GRIDWRIGHT_TEST(PuzzleCommandsTest)
#include "tst_puzzle_commands.moc"
