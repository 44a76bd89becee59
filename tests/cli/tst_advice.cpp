#include "support/test.h"
#include "support/tiled_maps.h"
#include "terminal.h"

#include <QRegularExpression>

using namespace gridwright::test;

/// Does what each message about a text file says, and checks that the message then disappears.
class AdviceTest : public QObject {
    Q_OBJECT

    /// Returns each set of options that the message spells out, in the quoting that Terminal understands.
    static QStringList optionsIn(QString message)
    {
        static const QRegularExpression spelledOut("(?:Choose|, or|confirm that) with (--.*?)(?=, or with |\\.$)");
        QStringList found;
        message.replace("--wall ''", "--wall=").replace(u'\'', u'"');
        for (const QRegularExpressionMatch& match : spelledOut.globalMatch(message))
            found << match.captured(1);
        return found;
    }

    static QString lineWith(const QByteArray& output, const QString& words)
    {
        return QString::fromUtf8(output).split(u'\n').filter(words).value(0);
    }

private slots:
    void everyOptionThatAMessageNamesHelps_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("words");
        // The options that the message names without a value, each with the value that a user would give.
        QTest::addColumn<QString>("filledIn");
        const auto add = [](const char* name, const char* file, const char* words, const char* filledIn = "") {
            QTest::newRow(name) << QByteArray(file).replace('/', '\n') << words << filledIn;
        };
        const char* const ends = "--start 0,0 --end 0,1";
        add("other walls", "1100/0110/0010/0011", "Read with");
        add("walls or costs", "1551/1151/5555/1511", "Read with");
        add("zero among costs", "13425/20001/54003/12352", "Read with");
        add("walls among costs", "1_37/2_51/4_63/1925", "Read with");
        add("other ends", "#########/#S..F..E#/#.#####.#/#E......#/#########", "Read with");
        add("other counting", "0 1/2 2/.../.##/...", "Read with");
        add("blank edges", "x x /S x /x   / xF ", "Read with");
        add("other lines", "Nr 1/.#../..#E/#S..", "Read with");
        add("header", "5x9/####/#SE#", "header");
        add("other data", "S.#/..E//7 7 7 7 7 7 7/8 8 8 8 8", "not understood");
        add("hidden wall", " ___/|S  |/|_|E|", "hides");
        add("one long row", "S.#..#.#...##..#.#..#...E", "one long row");
        add("list or costs", "1 2/3 4/5 6/7 8/9 1/2 3", "not recognised");
        add("unknown symbols", "S...E/.7.7./#7#7#", "no known meaning", "--wall #7");
        add("repeated end", "111111/120031/101131/111111", "several times", "--end 1,4");
        add("no grid", "Dear diary,/qq/Yours", "not recognised", "--lines 2-2");
        add("several mazes", "###/S E/###//###/S.E/###", "maze 1 of 2", "--maze 2");
        const QByteArray layers =
            tmxLayer("A", tileRows("00100/00100/00000")) + tmxLayer("B", tileRows("01000/00000/00000"));
        QTest::newRow("no wall layer") << tmxMapOf(layers) << "does not clearly say"
                                       << "--layer B";
        QTest::newRow("no wall tiles") << tmxMap(tileRows("22322/22322/22222")) << "fills the whole map"
                                       << "--wall 3";
        QTest::newRow("shapes")
            << tmxMapOf("<objectgroup name='walls'><object x='24' y='8' width='9' height='9'/></objectgroup>")
            << "only parts of tiles"
            << "";
        add("negative cost", "1 3 5/1 3 5/1 -2 1", "cannot be a cost", "--wall <0");
        add("unclear marks", "#$ & !#", "no start", "--start 0,1 --end 0,5");
        add("guess on a wall", "..#/.#./..#", "marks no start", ends);
        add("guessed start", "..#/#../.E.", "was guessed", ends);
        add("sealed corner", "....../....##/....#.", "shut it in", ends);
        add("unread numbers", "3 3/7 9/8 9/..#/#../...", "not understood", ends);
        add("queries", "3 3 2/..#/#../.../0 0 2 2/0 1 2 0", "several pairs", ends);
    }

    void everyOptionThatAMessageNamesHelps()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, words);
        QFETCH(QString, filledIn);
        const Terminal terminal;
        terminal.write("m", file);
        const QString message = lineWith(terminal.run("solve m").err, words);
        QVERIFY(!message.isEmpty());
        QStringList ways = optionsIn(message);
        if (!filledIn.isEmpty()) {
            QVERIFY2(message.contains(filledIn.section(u' ', 0, 0)), qPrintable(message));
            ways << filledIn;
        }
        QVERIFY2(!ways.isEmpty(), qPrintable(message));
        for (const QString& options : ways) {
            const ProgramResult result = terminal.run("solve m --json " + options);
            const QByteArray shown = options.toUtf8() + ": " + result.err;
            QVERIFY2(result.status == 0 || result.status == 1, shown);
            QVERIFY2(lineWith(result.err, words).isEmpty(), shown);
        }
    }

    void everyEditThatAMessageAsksForHelps_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("advice");
        QTest::addColumn<QByteArray>("edited");
        const auto add = [](const char* file, const char* advice, const char* edited) {
            QTest::newRow(advice) << QByteArray(file) << advice << QByteArray(edited);
        };
        add("\n", "Put a grid in it", "S.E\n");
        add("S\xE9.E\n", "Save it as UTF-8", "S\xC3\xA9.E\n");
        add("S..#\n..\n#..E\n", "Make the rows equally long", "S..#\n....\n#..E\n");
        add("0,1,0\n0,,0\n", "Give it a number", "0,1,0\n0,0,0\n");
        add("0,1,0\n0,n/a,0\n", "Replace it with a number", "0,1,0\n0,0,0\n");
        add("[[0, 1],\n [0, 0]", "Check its brackets", "[[0, 1],\n [0, 0]]");
        add("3 5\n#####\n#S E#\n", "no row or column is missing", "3 5\n#####\n#S E#\n#####\n");
        add("S.#\n..E\nok then\n", "make it look like the others", "S.#\n..E\n...\n");
        add("S.#..#.#...##..#.#..#...E", "put them back", "S.#..\n#....\n##...\n.#.#.\n#...E\n");
    }

    void everyEditThatAMessageAsksForHelps()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, advice);
        QFETCH(QByteArray, edited);
        const Terminal terminal;
        terminal.write("m", file);
        const QByteArray message = terminal.run("solve m --json").err;
        QVERIFY2(message.contains(advice.toUtf8()), message);
        terminal.write("m", edited);
        QCOMPARE(terminal.run("solve m --strict").status, 0);
    }
};

GRIDWRIGHT_TEST(AdviceTest)
#include "tst_advice.moc"
