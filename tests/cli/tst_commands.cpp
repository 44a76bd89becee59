#include "cli/commands.h"
#include "io/files/file_io.h"
#include "support/test.h"
#include "terminal.h"

#include <QJsonArray>

using namespace gridwright;
using namespace gridwright::test;

namespace {

const QByteArray smallMaze = "#####\n#S  #\n### #\n#E  #\n#####\n";
const QByteArray smallMazeSolved = "#####\n#S..#\n###.#\n#E..#\n#####\n";
const QByteArray blockedMaze = "#####\n#S#E#\n#####\n";

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandHasHelpWithAnExample()
    {
        const Terminal terminal;
        const QByteArray overview = terminal.run("--help").out;
        for (const Command& command : commandTable()) {
            const ProgramResult help = terminal.run(command.name + " --help");
            QCOMPARE(help.status, 0);
            QVERIFY(help.out.contains("gridwright-cli " + command.example.toUtf8()));
            QVERIFY(overview.contains(command.name.toUtf8()));
        }
    }

    void theResultAndTheVerdictTakeTheirStreams()
    {
        const Terminal terminal;
        const ProgramResult piped = terminal.run("solve -", smallMaze);
        QCOMPARE(piped.status, 0);
        QCOMPARE(piped.out, smallMazeSolved);
        QCOMPARE(piped.err, "Path found: 6 steps\n");

        terminal.write("maze", QByteArray(smallMaze).replace("\n", "\r\n"));
        const ProgramResult inPlace = terminal.run("solve maze maze");
        QCOMPARE(inPlace.out, piped.err);
        QCOMPARE(inPlace.err, "");
        QCOMPARE(terminal.read("maze"), QByteArray(smallMazeSolved).replace("\n", "\r\n"));
    }

    void aDoubtIsReportedAndItsOptionsSettleIt()
    {
        const Terminal terminal;
        const QJsonObject plain = terminal.run("solve - --json --strict", smallMaze).json();
        QCOMPARE(plain["sure"], true);
        QCOMPARE(plain["warnings"], QJsonArray());
        QCOMPARE(plain["guessed"], QJsonArray());

        terminal.write("maze", "1 1 0 0\n0 1 1 0\n0 0 1 0\n0 0 1 1\n");
        const QJsonObject doubted = terminal.run("solve maze --json").json();
        QCOMPARE(doubted["sure"], false);
        QCOMPARE(doubted["guessed"], (QJsonArray{"start", "end"}));
        QVERIFY(doubted["warnings"][0].toString().contains("--wall 0, or with --wall 1"));
        QCOMPARE(terminal.run("solve maze out --strict").status, 2);
        QVERIFY(!QFile::exists(terminal.filePath("out")));
        QCOMPARE(terminal.run("flood maze --strict").status, 1);

        const QJsonObject inspected = terminal.run("inspect maze --json").json();
        for (const int index : {0, 1}) {
            const QStringList options = inspected["readings"][index]["options"].toVariant().toStringList();
            QCOMPARE(terminal.run("solve maze " + options.join(u' ')).status, index);
        }
        QVERIFY(terminal.run("inspect maze").out.contains("-10.0  a guessed end is a wall"));
        QCOMPARE(terminal.run("inspect -", "Dear diary,\nno maze today.\n").status, 0);
    }

    void everyFormatsOwnResultIsCorrect()
    {
        const Terminal terminal;
        for (const char* puzzle : {"D3\nD6\n\n0,0\n0,1\n", "0 0 0 0 1 1\n0 1 1 1 0 1\n1 0 0 1 1 0\n1 1 1 1 0 1\n",
                                   "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n", "0,1\n0,0\n", "[[0, 1], [0, 0]]"}) {
            terminal.write("puzzle", puzzle);
            for (const QString job : {"solve", "flood"}) {
                QCOMPARE(terminal.run(job + " puzzle answer").status, 0);
                QCOMPARE(terminal.run("verify puzzle answer --job " + job).out, "answer: correct\n");
            }
        }
    }

    void jsonKeys_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("members");
        const auto row = [](const char* line, const QByteArray& input, int status, const QByteArray& members) {
            QTest::newRow(line) << QString(line) << input << status << members;
        };
        row("solve -", smallMaze, 0,
            R"("rows":5, "columns":5, "format":"text", "found":true, "steps":6, "cost":6, "start":[1,1], "end":[3,1])");
        row("solve - --route --end 1,2", smallMaze, 0, R"("route":[[1,1],[1,2]])");
        row("solve - --algorithm astar", blockedMaze, 1, R"("found":false, "walls_to_remove":1)");
        row("solve - --format thin", "+--+--+\n|S  E |\n+--+--+\n", 0, R"("room_steps":1)");
        row("join -", "#..\n..#\n", 0, R"("marks":2)");
        row("flood -", "0 0\n1 0\n", 0, R"("found":true, "reached":3, "format":"matrix")");
        row("check -", smallMaze, 0,
            R"("simple":true, "solvable":true, "floating_walls":0, "leaks":0, "sealed_areas":0, "dead_ends":0)");
        row("check - --wall #", "## ##\n#S E#\n#####\n", 1, R"("simple":false, "leaks":1)");
        row("verify maze -", smallMazeSolved, 0,
            R"("results":[{"file":"-", "form":"grid", "hints":[], "review":false,"verdict":"correct"}])");
        row("generate --seed 7 --size 9x5", "", 0, R"("seed":7, "rows":5, "columns":9)");
        row("scen map -", "version 1\n0\tmap\t3\t1\t0\t0\t1\t0\t1\n0\tmap\t3\t1\t0\t0\t2\t0\t2\n", 0,
            R"("problems":2, "matched":1, "skipped":1)");
    }

    void jsonKeys()
    {
        QFETCH(QString, line);
        QFETCH(QByteArray, input);
        QFETCH(int, status);
        QFETCH(QByteArray, members);
        const Terminal terminal;
        terminal.write("maze", smallMaze);
        terminal.write("map", "type octile\nheight 1\nwidth 3\nmap\n..@\n");
        const ProgramResult result = terminal.run(line + " --json", input);
        QCOMPARE(result.status, status);
        const QJsonObject expected = QJsonDocument::fromJson('{' + members + '}').object();
        QVERIFY(!expected.isEmpty());
        for (const QString& key : expected.keys())
            QVERIFY2(result.json().value(key) == expected[key], qPrintable(key + " in " + result.out));
    }

    void aFailureLeavesOutputAlone_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("says");
        const auto row = [](const char* line, const QByteArray& input, int status, const QByteArray& says) {
            QTest::addRow("%s: %s", line, says.constData()) << QString(line) << input << status << says;
        };
        row("solve in out", blockedMaze, 1, "No path");
        row("flood in out", "01\n10\n", 1, "No path");
        row("flood in out --echo out", "01\n10\n", 2, "same file");
        row("solve in out", "", 2, "in: ");
        row("solve in out", "#####\n#SSE#\n#####\n", 2, "line 2");
        row("solve missing out", "", 2, "missing: ");
        row("solve in out --algorithm magic", smallMaze, 2, "astar");
        row("solve in out --colour", smallMaze, 2, "colour");
        row("pather in out", "#....\n..\n....#\n", 2, "line 2");
        row("pather in", "#.#\n", 2, "INPUT OUTPUT");
        row("convert in out --to novel", smallMaze, 2, "csv");
        row("generate out --size 99999x9", "", 2, "32");
        row("scen in in", smallMaze, 2, "line 1");
        row("words 0 out", "", 2, "at least 1");
        row("note in replace 3 x", "a\nb\n", 2, "2 lines");
        row("note in append x", "caf\xe9\n", 2, "--encoding");
        row("note in sing", "a\n", 2, "start-over");
        row("hash-display", "", 2, "matter.txt");
        row("letters in", "", 2, "in");
        row("juggle", "", 2, "solve");
    }

    void aFailureLeavesOutputAlone()
    {
        QFETCH(QString, line);
        QFETCH(QByteArray, input);
        QFETCH(int, status);
        QFETCH(QByteArray, says);
        const Terminal terminal;
        terminal.write("in", input);
        terminal.write("out", "old");
        const ProgramResult result = terminal.run(line);
        QCOMPARE(result.status, status);
        const QByteArray message = status == 1 ? result.out : result.err;
        QVERIFY2(message.contains(says) && message.count('\n') == 1, message);
        QCOMPARE(terminal.read("in"), input);
        QCOMPARE(terminal.read("out"), "old");
        QCOMPARE(terminal.names(), (QStringList{"in", "out"}));
    }

    void patherIsSilent()
    {
        const Terminal terminal;
        terminal.write("in", "#..\n...\n..#\n");
        const ProgramResult result = terminal.run("pather in out");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.out + result.err, "");
        QCOMPARE(terminal.read("out"), "#..\n*..\n**#\n");
    }

    void floodEchoesWhateverTheVerdict()
    {
        const Terminal terminal;
        QCOMPARE(terminal.run("flood -", "0 0\n1 0\n").out, "22\n12\n");
        QCOMPARE(terminal.run("flood - --echo read", "0 1\n1 0\n").status, 1);
        QCOMPARE(terminal.read("read"), "01\n10\n");
    }

    void aGeneratedMazeIsConvertedSolvedAndGraded()
    {
        const Terminal terminal;
        for (const char* line : {"generate maze --size 21x11 --seed 3", "check maze", "convert maze table --to csv",
                                 "convert maze maze.png"})
            QVERIFY2(terminal.run(line).status == 0, line);
        terminal.write("answers/lazy", terminal.read("maze"));
        const int steps = terminal.run("solve maze answers/good --json").json()["steps"].toInt();
        QVERIFY(steps > 0);
        QCOMPARE(terminal.run("solve table --json").json()["steps"].toInt(), steps);
        QCOMPARE(terminal.run("solve maze.png --json").json()["steps"].toInt(), steps);
        const ProgramResult graded = terminal.run("verify maze answers --csv");
        QCOMPARE(graded.status, 1);
        QVERIFY2(graded.out.contains("good,correct") && graded.out.contains("lazy,wrong"), graded.out);
    }

    void theNoteDialogueAsksForWhatIsMissing()
    {
        const Terminal terminal;
        QCOMPARE(terminal.run("note", "n\none\ntwo\n\nignored\n").status, 0);
        QCOMPARE(terminal.run("note n", "c\nthree\n").status, 0);
        const ProgramResult replaced = terminal.run("note n", "x\nD\n9\n2\nzwei\n");
        QVERIFY(replaced.status == 0 && replaced.err.contains("3 lines"));
        QCOMPARE(terminal.run("note n", "D\n1\n").status, 2);
        QCOMPARE(terminal.run("note n append \"- milk\"").status, 0);
        QCOMPARE(terminal.run("note n", "A\n").out, "one\nzwei\nthree\n- milk\n");
        QCOMPARE(terminal.run("note n start-over").status, 0);
        QCOMPARE(FileStamp::of(terminal.filePath("n")).size, 0);
    }

    void appendsAtTheSameTimeAllArrive()
    {
        const Terminal terminal;
        std::array<QProcess, 8> processes;
        for (std::size_t index = 0; index < processes.size(); ++index)
            terminal.start(processes[index], QStringLiteral("note n append %1").arg(index));
        for (QProcess& process : processes)
            QVERIFY(process.waitForFinished() && process.exitCode() == 0);
        QByteArrayList lines = terminal.read("n").split('\n');
        std::sort(lines.begin(), lines.end());
        QCOMPARE(lines.join(), "01234567");
    }

    void textTools()
    {
        const Terminal terminal;
        QCOMPARE(terminal.run("letters").status, 0);
        QCOMPARE(QDir(terminal.filePath("letters")).entryList(QDir::Files).size(), 26);
        QCOMPARE(terminal.run("words 20").status, 0);
        QCOMPARE(terminal.read("words.txt"), "ABCDEFGHIJKLMNOPQRST\nUVWXYZ\n");
        terminal.write("matter.txt", "A B\r\ne\u0301");
        QCOMPARE(terminal.run("hash-display").out, "A# #B#\r\ne\u0301#\r\n");
    }

    void verifyDropsNoAnswerForItsNameOrItsFolder()
    {
        if (isWindows)
            QSKIP("It needs symbolic links, and names that Windows does not allow.");
        const Terminal terminal;
        terminal.write("maze", smallMaze);
        terminal.write("elsewhere/linked", smallMazeSolved);
        terminal.write("in/:plain", smallMazeSolved);
        const FilePath odd = FilePath(terminal.path()) / "in/M\xFCller";
        QVERIFY(!writeFile(odd, smallMazeSolved));
        QVERIFY(QFile::link("../elsewhere", terminal.filePath("in/group")));
        QVERIFY(QFile::link("..", terminal.filePath("in/loop")) && QFile::link("gone", terminal.filePath("in/lost")));

        const QByteArray out = terminal.run("verify maze in").out;
        for (const char* line :
             {"in/:plain: correct\n", "in/M%FCller: correct\n", "in/group/linked: correct\n", "in/lost: wrong"})
            QVERIFY2(out.contains(line), out.constData());
        QVERIFY(!out.contains("loop/in") && !out.contains("maze"));
        QVERIFY(std::filesystem::remove(odd.native()));
    }

    void namesAndBytesPassUnchanged()
    {
        const Terminal terminal;
        terminal.write("Ж 迷宫.txt", smallMaze);
        QCOMPARE(terminal.run(R"(convert "Ж 迷宫.txt" 🧱.png)").status, 0);
        const QByteArray picture = terminal.read("🧱.png");
        QVERIFY(picture.startsWith("\x89PNG\r\n\x1A\n"));
        QCOMPARE(terminal.run("solve - --json", picture).status, 0);
        QCOMPARE(terminal.run(R"(solve "Ж 迷宫.txt")").out, smallMazeSolved);
        QVERIFY(terminal.run("solve Müller.txt").err.startsWith("Müller.txt"));
    }

    void waterIsPassableFromWaterAndCostZeroMeansNoPath()
    {
        const Terminal terminal;
        terminal.write("m", "type octile\nheight 2\nwidth 5\nmap\nWWW@.\n.W.@.\n");
        terminal.write("s", "version 1\n0 m 5 2 0 0 1 1 2\n0 m 5 2 0 1 4 0 0\n0 m 5 2 0 0 0 1 1\n0 m 5 2 4 0 4 1 0\n");
        const QJsonObject tally = terminal.run("scen m s --json").json();
        QCOMPARE(tally["matched"], 2);
        QCOMPARE(tally["skipped"], 1);
        QCOMPARE(terminal.run("solve m --start 0,0 --end 0,2 --json").json()["steps"], 2);
        QCOMPARE(terminal.run("solve m --start 1,0 --end 1,2").status, 1);
    }

    void aPictureThatIsRefusedNamesTheSide()
    {
        const Terminal terminal;
        terminal.write("wide", "S" + QByteArray(32'760, '.') + "E\n");
        terminal.write("tall", "S#\n" + QByteArray(".#\n").repeated(32'760) + "E#\n");
        QVERIFY(
            terminal.run("convert wide a.png").err.contains("too wide for a picture, which holds up to 32751 columns"));
        QVERIFY(terminal.run("convert tall a.png").err.contains("too tall"));
    }

    void shortMemoryIsAnErrorOrNoObstacle()
    {
        if (isWindows)
            QSKIP("It needs ulimit.");
#ifdef __SANITIZE_ADDRESS__
        QSKIP("The sanitizers cannot start under a limit on memory.");
#endif
        const Terminal terminal;
        const auto statusWithin = [&terminal](int megabytes, const QString& words) {
            return QProcess::execute("sh", {"-c",
                                            QStringLiteral(R"(cd "$1" && ulimit -v %1 && exec "$0" %2 >/dev/null 2>&1)")
                                                .arg(megabytes * 1024)
                                                .arg(words),
                                            GRIDWRIGHT_BIN_DIR "/gridwright-cli", terminal.path()});
        };
        QCOMPARE(terminal.run("generate maze --size 1001x1001 --seed 1").status, 0);
        for (const int megabytes : {110, 130, 150}) {
            for (const char* picture : {"a.svg", "a.pdf"})
                QCOMPARE(statusWithin(megabytes, QStringLiteral("convert maze ") + picture), 2);
        }

        for (const int megabytes : {110, 120, 130})
            QCOMPARE(statusWithin(megabytes, "booklet b.pdf --count 2 --size 21x21"), 2);

        constexpr int side = 601;
        QByteArray pillars;
        for (int cell = 0; cell < side * side; ++cell) {
            const int row = cell / side;
            const int column = cell % side;
            pillars += (row % 3 == 0 && column % 3 == 0) || std::min(row, column) >= side - 6 ? '#' : '.';
            pillars += column + 1 == side ? "\n" : "";
        }
        terminal.write("pillars", pillars.replace(side * side + side - 2, 1, "."));
        QCOMPARE(statusWithin(200, "solve pillars --start 1,1 --end 600,600 --algorithm jps"), 1);
    }
};

GRIDWRIGHT_TEST(CommandsTest)
#include "tst_commands.moc"
